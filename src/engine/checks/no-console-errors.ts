import type { CheckHandler } from './handler.ts';
import { noneOf } from './none-of.ts';
export const noConsoleErrorsCheck: CheckHandler<'no_console_errors'> = {
  expectation: () => 'no errors in the console',
  observe: async ({ log }, { ignore }) => {
    const errors = [...log.pageErrors, ...log.errorsInConsole()].filter(
      ({ text, url }) => !log.ignores(url) && !ignore.some((part) => text.includes(part) || url.includes(part)),
    );
    return noneOf(
      errors.map(({ text }) => text),
      'error',
    );
  },
  needsRest: true,
};
