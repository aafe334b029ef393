import { TestEnvironment } from 'jest-environment-node';

/** Calls the global `afterAllHooks` once a file's own `afterAll` hooks have ended. */
export default class extends TestEnvironment {
  async teardown() {
    this.global.afterAllHooks?.();
    await super.teardown();
  }
}
