import { passesTest } from '../../matching/text-test.ts';
import { quote } from '../../shared/text.ts';
import { matchesOf, observeOne } from './elements.ts';
import type { CheckHandler } from './handler.ts';
import { testInWords } from './wording.ts';
export const placeholderCheck: CheckHandler<'placeholder'> = {
  expectation: (check) => `the placeholder of ${check.target.phrase} ${testInWords(check)}`,
  observe: async (driver, check) =>
    observeOne(check.target, await matchesOf(driver, check.target, 'field'), (_, { placeholder }) => ({
      holds: passesTest(placeholder ?? '', check),
      observed: placeholder ? `it is ${quote(placeholder)}` : 'it has none',
      // A widget may draw its placeholder as plain text.
      isUnsure: placeholder === undefined,
    })),
};
