export default {
  testMatch: ['<rootDir>/{packages,apps,tooling}/*/test/**/*.test.ts'],
  modulePathIgnorePatterns: ['<rootDir>/.cache', '/test/fixtures/'],
  extensionsToTreatAsEsm: ['.ts'],
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  testEnvironment: '<rootDir>/tooling/test-kit/environment.js',
  testSequencer: '<rootDir>/tooling/test-kit/sequencer.js',
  setupFilesAfterEnv: ['<rootDir>/tooling/test-kit/after-each-file.js'],
  // Most tests wait for a child process, so no core is kept back for jest itself.
  maxWorkers: '100%',
  testTimeout: 120_000,
  transform: {
    '\\.ts$': [
      '@swc/jest',
      {
        jsc: {
          target: 'es2022',
          experimental: { keepImportAttributes: true },
          parser: { syntax: 'typescript', decorators: true },
          transform: { legacyDecorator: true, decoratorMetadata: true },
        },
      },
    ],
  },
};
