import { interceptByRoute } from '../interception/routes.ts';
import type { BrowserKind } from './kind.ts';

/** Only Playwright's own build can be driven, and Safari cannot. */
export const webkit: BrowserKind = {
  title: 'WebKit',
  programs: 'WebKit',
  places: (_env, downloaded) => [downloaded],
  installFlags: [],
  otherWays: [],
  abilities: () => ({ intercept: interceptByRoute({ seesRedirects: false }) }),
  launchOptions: () => ({}),
};
