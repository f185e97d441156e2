import { defineConfig } from 'vitest/config';

const BROWSER_TESTS = '__tests__/**/*.browser.test.ts';
const HOME = '__tests__/support/home.ts';
const LIMITS = { testTimeout: 120_000, hookTimeout: 240_000 };

export default defineConfig({
  test: {
    // The projects must not inherit this, since a project's own value would win over --maxWorkers.
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...LIMITS,
          name: 'unit',
          include: ['__tests__/**/*.test.ts'],
          exclude: [BROWSER_TESTS],
          globalSetup: HOME,
        },
      },
      {
        test: {
          ...LIMITS,
          name: 'browser',
          include: [BROWSER_TESTS],
          globalSetup: [HOME, '__tests__/support/bundle.ts'],
        },
      },
    ],
  },
});
