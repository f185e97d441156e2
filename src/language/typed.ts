import { parseSentence } from './parse.ts';
import { tokenize } from './tokens.ts';
import type { Option } from './types.ts';
import { type Lookup, variablesIn } from './variables.ts';

/**
 * Everything that a sentence may type. If it is not understood, that is any quotation, variable or odd word in it, or
 * else all of it.
 */
export function typedValues(sentence: string, lookup: Lookup): string[] {
  const clauses = parseSentence(sentence, lookup);
  if (clauses) return clauses.flatMap(({ options }) => options.flatMap(valuesOf));
  const literals = tokenize(sentence, lookup).filter(
    ({ word }) => word === '' || /\p{L}.*[\d!@#$%*_]|\d.*\p{L}|\d{3}/u.test(word),
  );
  return literals.length > 0 ? literals.map((token) => token.text) : [sentence];
}

/** The sentence without the values that it spells out. Variables stay, since their names give nothing away. */
export function withoutTypedValues(sentence: string, values: string[]): string {
  return values
    .filter((value) => value && !variablesIn(value).some((name) => value === `\${${name}}`))
    .sort((a, b) => b.length - a.length)
    .reduce((rest, value) => rest.replaceAll(value, ' secret '), sentence);
}

function valuesOf(option: Option): string[] {
  if (option.type === 'log-in') return [option.user, option.password];
  if (option.type === 'dialog') return option.text ? [option.text] : [];
  if (option.type === 'open')
    return option.address.match(/(?<=[?&#][^=&#]*=)[^&#]+/g) ?? [option.address.split('/').at(-1) ?? ''];
  if (option.type === 'select') return option.values;
  return 'value' in option ? [option.value] : [];
}
