import { passesTest } from '../../matching/text-test.ts';
import type { CheckHandler } from './handler.ts';
import { excerptOf } from './texts.ts';
import { testInWords } from './wording.ts';
export const clipboardCheck: CheckHandler<'clipboard'> = {
  expectation: (check) => `the clipboard ${testInWords(check)}`,
  observe: async (driver, check) => {
    const { text } = driver.clipboard;
    // What a page copies is often a key that it shows only once, which no report should keep.
    const isToken = /[\w-]{20}/.test(text) && /\d/.test(text);
    return {
      holds: passesTest(text, check),
      observed: text ? `it holds ${isToken ? `${text.length} characters` : excerptOf(driver, text)}` : 'it is empty',
    };
  },
};
