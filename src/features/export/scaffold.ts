// The files around a test. They are the same for every suite, so none of a suite's text can reach them.
import manifest from '../../../package.json';
import type { BrowserName } from '../../results/report.ts';

const VERSION = manifest.devDependencies['@playwright/test'];

const CONFIG = `import { defineConfig } from '@playwright/test';

export default defineConfig({
  reporter: 'list',
  use: {
    launchOptions: { executablePath: process.env.TRACEWIRE_BROWSER_PATH || undefined },
    screenshot: 'only-on-failure',
  },
});
`;

const CHROMIUM_OPTIONS = ', launchOptions: { executablePath: process.env.TRACEWIRE_BROWSER_PATH || undefined }';

function configWithProjects(browsers: BrowserName[]): string {
  const projects = browsers.map(
    (name) => `    { name: '${name}', use: { browserName: '${name}'${name === 'chromium' ? CHROMIUM_OPTIONS : ''} } },`,
  );
  return `import { defineConfig } from '@playwright/test';

export default defineConfig({
  reporter: 'list',
  use: { screenshot: 'only-on-failure' },
  projects: [
${projects.join('\n')}
  ],
});
`;
}

const PACKAGE = {
  name: 'exported-test',
  private: true,
  scripts: { test: 'playwright test' },
  devDependencies: { '@playwright/test': VERSION },
};

const DOCKERFILE = `# The image holds the browsers of this Playwright version, so change both versions together.
FROM mcr.microsoft.com/playwright:v${VERSION}-noble
USER pwuser
WORKDIR /home/pwuser
RUN npm install --no-audit --no-fund @playwright/test@${VERSION}
COPY playwright.config.* *.spec.ts ./
CMD ["npx", "playwright", "test"]
`;

export function scaffoldFor(browsers: BrowserName[]): Record<string, string> {
  return {
    'playwright.config.ts': browsers.join() === 'chromium' ? CONFIG : configWithProjects(browsers),
    'package.json': `${JSON.stringify(PACKAGE, null, 2)}\n`,
    Dockerfile: DOCKERFILE,
  };
}
