import type { Target } from './types.ts';

export type ElementState = 'enabled' | 'disabled' | 'checked' | 'unchecked' | 'focused' | 'expanded' | 'collapsed';
export type Tone = 'error' | 'warning' | 'success';

export interface TextOptions {
  /** Words and numbers match whole, and amounts by their value. Otherwise any substring matches. */
  whole?: boolean;
  /** The sentence calls the text a message, so a link or button with those words is not it. */
  isMessage?: boolean;
  /** The words were not quoted and may be a description, so not finding them proves nothing. See prose.ts. */
  guess?: 'likely' | 'doubtful';
}

export type Check =
  | { kind: 'url'; pathIs?: string; contains?: string; endsWith?: string }
  | {
      kind: 'page';
      /** What the sentence calls the page, without the word "page". */
      name: string;
      /** The name is quoted or capitalised, and so is no description. */
      isName?: boolean;
      /** It only guards a step, so it holds unless the page plainly is another one. */
      isGuard?: boolean;
    }
  | { kind: 'title'; contains?: string; equals?: string; whole?: boolean }
  | ({ kind: 'visible_text'; contains?: string; equals?: string; target?: Target } & TextOptions)
  | {
      kind: 'absent_text';
      anyOf: string[];
      /** What the page may show in place of the text. If it does, the check cannot tell. */
      shortForm?: string;
      target?: Target;
      eventually?: boolean;
      whole?: boolean;
    }
  | { kind: 'element_visible'; target: Target }
  | { kind: 'element_absent'; target: Target; eventually?: boolean }
  | { kind: 'message'; tone: Tone; shown: boolean; target?: Target; eventually?: boolean }
  | { kind: 'field_value'; target: Target; equals: string; whole?: boolean }
  | { kind: 'count'; target: Target; equals: number; bound?: 'at least' | 'at most' }
  | { kind: 'element_state'; target: Target; is: ElementState }
  | { kind: 'download'; name: string; contains?: string }
  | { kind: 'no_console_errors' | 'no_failed_requests'; ignore: string[] };

/** What an assertion says: its checks must all hold, if its condition does. */
export interface Statement {
  condition?: Check;
  checks: Check[];
}

export type CheckOf<Kind extends Check['kind']> = Check & { kind: Kind };
