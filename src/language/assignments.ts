// A field and its value written as one word: `Enter password="tea"`, `Log in with User=ada and Password=tea`.

import type { Modifier } from './parsed.ts';
import { spaced, type Token, wordTokens } from './tokens.ts';

const ASSIGNMENT = /^(\p{L}+)=(["']?)([^"'=&$]+)\2$/u;

export const withAssignments: Modifier = (tokens, read) => {
  // In "Enter a=b into Formula", the word is the text.
  const hasField = tokens.slice(2).some(({ word }) => /^(in|into|to|as|for|from|on)$/.test(word));
  const isOrder = /^(enter|select|set|log|login|sign)$/.test(tokens[0]?.word ?? '');
  if (hasField || !isOrder || !tokens.some(({ raw }) => ASSIGNMENT.test(raw))) return undefined;
  const link = /^(log|login|sign)$/.test(tokens[0]?.word ?? '') ? '' : '=';
  return read(
    tokens.flatMap((token): Token[] => {
      const [, name, , value] = ASSIGNMENT.exec(token.raw) ?? [];
      return name ? spaced(wordTokens(`${name} ${link} "${value}"`)) : [token];
    }),
  );
};
