export * from './endpoint.js';
export * from './fixture.js';
export * from './golden.js';
export * from './marks.js';
export * from './needs.js';
export * from './scratch.js';
export * from './servers.js';
