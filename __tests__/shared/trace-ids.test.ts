import { expect, test } from 'vitest';
import { isSafeId } from '../../src/shared/trace-ids.ts';
import { TRACE } from '../support/fakes/logs/samples.ts';

test('only ids of plain characters are safe', () => {
  expect([TRACE, 'fra1::iad1::x7k2p-1712345678901-0a1b', '8f1c2d3e4a5b6c7d-FRA'].every(isSafeId)).toBe(true);
  const unsafe = [
    'short',
    'a'.repeat(129),
    'abcdefgh"',
    'abcdefgh`',
    'abcd efgh',
    'abcdefgh\n',
    '../../ab',
    '........',
  ];
  expect(unsafe.filter(isSafeId)).toEqual([]);
});
