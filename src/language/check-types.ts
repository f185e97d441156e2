import type { Target } from './types.ts';

export type ElementState =
  | 'enabled'
  | 'disabled'
  | 'checked'
  | 'unchecked'
  | 'focused'
  | 'unfocused'
  | 'expanded'
  | 'collapsed'
  | 'read-only'
  | 'editable'
  | 'required'
  | 'optional';
export type Tone = 'error' | 'warning' | 'success';
export type Order = 'ascending' | 'descending';
export type Comparison = 'more than' | 'less than' | 'at least' | 'at most';

export interface TextOptions {
  /** Words and numbers match whole, and amounts by their value. Otherwise any substring matches. */
  whole?: boolean;
  /** The sentence calls the text a message, so a link or button with those words is not it. */
  isMessage?: boolean;
  /** The words were not quoted and may be a description, so not finding them proves nothing. See prose.ts. */
  guess?: 'likely' | 'doubtful';
  /** The words were not quoted, so they are a whole value and no piece of a longer phrase. */
  isValue?: boolean;
  /** The noun beside the text, as in "the price '$4'". If the page has such a label, the text must stand under it. */
  noun?: string;
  /** The sort of message that the sentence calls the text. */
  tone?: Tone;
  /** The place is "the welcome message" or the like, which the page need not mark. Without it, any message will do. */
  mayBeAnywhere?: boolean;
}

export interface AddressTest {
  pathIs?: string;
  contains?: string;
  startsWith?: string;
  endsWith?: string;
}

export interface TextTest {
  equals?: string;
  contains?: string;
  startsWith?: string;
  endsWith?: string;
  /** See TextOptions. */
  whole?: boolean;
}

export interface RequestTest {
  /** A glob. */
  url: string;
  /** In upper case. */
  method?: string;
  /** A part of the body. */
  contains?: string;
}

/** How much of a screenshot may differ: a number of pixels, or a share of them from 0 to 1. */
export type Tolerance = { pixels: number } | { share: number };

/** The values of a table's column or of a list's items. */
export interface Listed {
  column?: string;
  /** The table or list, if the sentence names one. */
  target?: Target;
}

/** Checks that compare a value. Their denial holds only if the value is there to be read, and is another. */
type Deniable = { isDenied?: boolean } & (
  | ({ kind: 'url' } & AddressTest)
  | ({ kind: 'link_address'; target: Target } & AddressTest)
  | {
      kind: 'page';
      /** What the sentence calls the page, without the word "page". */
      name: string;
      /** The name is quoted or capitalised, and so is no description. */
      isName?: boolean;
      /** It only guards a step, so it holds unless the page plainly is another one. */
      isGuard?: boolean;
    }
  | ({ kind: 'title' | 'clipboard' } & TextTest)
  | ({ kind: 'placeholder'; target: Target } & TextTest)
  | ({ kind: 'visible_text'; target?: Target } & TextTest & TextOptions)
  | {
      kind: 'field_value';
      target: Target;
      equals: string;
      whole?: boolean;
      /** It may be one of several values that the field holds. */
      isAmong?: boolean;
    }
  | ({ kind: 'request_sent' } & RequestTest)
  | { kind: 'option'; target: Target; name: string }
  | { kind: 'number'; target: Target; is: Comparison; than: string }
  | ({ kind: 'sorted'; order?: Order /** "Lowest first" says nothing about words. */; isByValue?: boolean } & Listed)
);

export type SingleCheck =
  | Deniable
  | {
      kind: 'absent_text';
      anyOf: string[];
      /** What the page may show in place of the text. If it does, the check cannot tell. */
      shortForm?: string;
      target?: Target;
      eventually?: boolean;
      whole?: boolean;
      isMessage?: boolean;
    }
  /** `ignore` holds ids of axe-core's rules. */
  | { kind: 'accessible'; ignore: string[]; target?: Target }
  | { kind: 'element_visible'; target: Target }
  | { kind: 'element_absent'; target: Target; eventually?: boolean }
  | { kind: 'message'; tone: Tone; shown: boolean; target?: Target; eventually?: boolean }
  | {
      kind: 'count';
      target: Target;
      equals: number;
      bound?: 'at least' | 'at most';
      /** The page may show the count in these words, as in "3 users". */
      text?: string;
    }
  | {
      kind: 'element_state';
      target: Target;
      is: ElementState;
      /** How many of the target's elements are in that state. Without it, the target is one element. */
      howMany?: number | 'all';
    }
  | ({ kind: 'every_value' } & Listed & TextTest)
  | { kind: 'text_order'; texts: string[]; target?: Target }
  | { kind: 'text_count'; text: string; times: number; target?: Target }
  /** One of the target's elements shows all the texts. */
  | { kind: 'texts_together'; texts: string[]; target: Target }
  | { kind: 'screenshot'; name: string; target?: Target; masks: Target[]; tolerance?: Tolerance }
  | { kind: 'download'; name: string; contains?: string }
  | { kind: 'no_console_errors' | 'no_failed_requests'; ignore: string[] };

export type Check = SingleCheck | { kind: 'all'; checks: SingleCheck[] };

/** What an assertion says: its checks must all hold, if its condition does. */
export interface Statement {
  condition?: Check;
  checks: Check[];
}

export type CheckOf<Kind extends Check['kind']> = Check & { kind: Kind };
