// What a check expects, in words.
import type { AddressTest, Listed, TextTest } from '../../language/types.ts';
import { joinWithAnd, quote } from '../../shared/text.ts';

/** "to be 'x'", "not to contain 'x'". */
export function testInWords(test: TextTest & AddressTest & { isDenied?: boolean }): string {
  const { equals = test.pathIs, contains, startsWith, endsWith, isDenied } = test;
  return `${isDenied ? 'not ' : ''}to ${joinWithAnd(
    equals !== undefined && `be ${equals ? quote(equals) : 'empty'}`,
    contains && `contain ${quote(contains)}`,
    startsWith && `start with ${quote(startsWith)}`,
    endsWith && `end with ${quote(endsWith)}`,
  )}`;
}

export function listInWords({ column, target }: Listed): string {
  const list = target?.phrase ?? 'the list';
  return column ? `the values of ${quote(column)}${target ? ` in ${list}` : ''}` : `the entries of ${list}`;
}
