import { defineConfig } from 'vitest/config';

const BROWSER_TESTS = '__tests__/**/*.browser.test.ts';

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 240_000,
    maxWorkers: 2,
    projects: [
      { extends: true, test: { name: 'unit', include: ['__tests__/**/*.test.ts'], exclude: [BROWSER_TESTS] } },
      {
        extends: true,
        test: { name: 'browser', include: [BROWSER_TESTS], globalSetup: '__tests__/support/bundle.ts' },
      },
    ],
  },
});
