import type { Meaning } from './meanings.ts';
import type { Rule } from './rule.ts';
import type { Token } from './tokens.ts';
import type { Clause, Option } from './types.ts';

/** A clause, with what the clauses around it need to know. */
export interface Parsed extends Clause {
  /** Undefined for a clause that only a remark or a place brought in. */
  rule?: Rule<Meaning>;
  /** The verb in its base form and what it takes, without the subject and the remarks. */
  tokens: Token[];
  times: number;
  /** Its words stand for several clauses, as a path through menus does. */
  isPart?: boolean;
  /** A leading place of its own applies to it, and so no earlier one does. */
  isPlaced?: boolean;
  /** It ends with a purpose, which may be what goes on after "and". */
  hasPurpose?: boolean;
}

/** Reads words as clauses, or gives nothing when they are beyond the grammar. */
export type Reader = (tokens: Token[]) => Parsed[] | undefined;

/** Reads a clause that has one sort of addition, such as a purpose. `read` reads what is left without it. */
export type Modifier = (tokens: Token[], read: Reader) => Parsed[] | undefined;

export function implied(...options: Option[]): Parsed {
  return { options, optional: false, tokens: [], times: 1 };
}

export function isCheck(clause: Clause | undefined): boolean {
  return clause?.options.some(({ type }) => type === 'check') ?? false;
}

/** Whether the clause ends with text to type or to look for that has no quotes, and so may run on. */
export function endsWithOpenValue({ options, tokens }: Parsed): boolean {
  const last = tokens.at(-1);
  return Boolean(last?.word) && textsOf(options).some((text) => text.endsWith(last?.text ?? ''));
}

/** What the options type, select or look for. */
export function textsOf(options: Option[]): string[] {
  const details = options.map((option) => (option.type === 'check' ? option.check : option));
  return details
    .flatMap((detail) => Object.entries(detail))
    .flatMap(([key, value]) => (/^(value|text|password|contains|equals|anyOf)$/.test(key) ? value : []))
    .filter((value) => typeof value === 'string');
}
