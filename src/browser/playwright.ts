export { loadPlaywright, playwrightDir } from '../shared/playwright.ts';
