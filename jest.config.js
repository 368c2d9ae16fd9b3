export default {
  roots: ['<rootDir>/__tests__'],
  testMatch: ['**/*.test.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  testEnvironment: '<rootDir>/__tests__/support/jest/environment.js',
  transform: { '\\.ts$': '<rootDir>/__tests__/support/jest/transform.js' },
  testSequencer: '<rootDir>/__tests__/support/jest/sequencer.js',
  maxWorkers: '100%',
  testTimeout: 180_000,
};
