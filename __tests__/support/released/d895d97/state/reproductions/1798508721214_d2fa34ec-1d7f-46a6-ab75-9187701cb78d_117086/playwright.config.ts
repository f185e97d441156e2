import { defineConfig } from '@playwright/test';

export default defineConfig({
  reporter: 'list',
  use: {
    launchOptions: { executablePath: process.env.TRACEWIRE_BROWSER_PATH || undefined },
    screenshot: 'only-on-failure',
  },
});
