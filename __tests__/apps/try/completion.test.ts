import { expect, test } from 'vitest';
import { completions } from '../../../src/apps/cli/try/completion.ts';

const vocabulary = {
  names: ['Add to cart', 'Address', "Bob's list", 'Total ${sum}', 'Bad \u001b[2J'],
  own: ['Sign up as {address} from {country}', 'Place the order'],
  commands: [':save', ':quit'],
};

test.each([
  ['cli', ['Click '], 'cli'],
  ['Sign', ['Sign up as '], 'Sign'],
  ['Place th', ['Place the order'], 'Place th'],
  ['Click add', ["'Add to cart'", "'Address'"], 'add'],
  ["Click 'Add to c", ["'Add to cart'"], "'Add to c"],
  ['Type x into addr', ["'Address'"], 'addr'],
  ['Click b', [`"Bob's list"`], 'b'],
  ['Click tot', ["'Total $${sum}'"], 'tot'],
  [':s', [':save '], ':s'],
  [':save a', [], ':save a'],
])('%s is completed', (line, hits, end) => {
  expect(completions(line, vocabulary)).toEqual([hits, end]);
});
