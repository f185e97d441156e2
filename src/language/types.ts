import type { Check } from './check-types.ts';

export type * from './check-types.ts';

export type ControlKind = 'button' | 'link' | 'field' | 'checkbox' | 'radio' | 'list' | 'tab' | 'option' | 'icon';
export type AreaKind =
  | 'row'
  | 'item'
  | 'column'
  | 'section'
  | 'dialog'
  | 'form'
  | 'table'
  | 'menu'
  | 'header'
  | 'footer'
  | 'sidebar'
  | 'main'
  | 'frame';
export type Kind = ControlKind | AreaKind | 'image' | 'heading' | 'notice' | 'spinner' | 'text';
export type Relation = 'in' | 'near' | 'below' | 'above' | 'left' | 'right';

/** One way to understand the words for an element. "Sign in button" may be a name, or a name and a kind. */
export interface Reading {
  name?: string;
  /** The name was quoted or is a variable's value, so it is not a loose description. */
  literal?: boolean;
  /** The words describe the element, as in "the terms checkbox", and may be only a part of its name. */
  described?: boolean;
  kind?: Kind;
  /** Only an element of that kind will do, since the noun may belong to the name, as in "Copy link". */
  onlyKind?: boolean;
  /** The word that gave the kind, such as "result" for an item. */
  noun?: string;
  /** Words beside the name, as "blue" in "the blue 'Save' button". The element or its surroundings must explain each. */
  qualifiers?: string[];
  /** For "the row where Status is Paid": the column in which the name stands. */
  column?: string;
  /** What the name is the name of, as "order" in "order 12". If a table has such a column, the name must stand in it. */
  nameOf?: string;
  /** The name is unquoted beside that noun, as in "the run nightly", so it must name a row or item of a list of those. */
  isRecord?: boolean;
  /** It follows ">" in a path through menus, so if a menu is open it is in there. */
  isInPath?: boolean;
  /** The name is a `css=`, `xpath=` or `testid=` selector. */
  selector?: Selector;
  /** Counts from 1; -1 is the last. */
  ordinal?: number;
  /** Where it lies on the screen, or in its scope, as in "the x at the top right". */
  position?: Position;
  /** Where the element is. A scope may have a scope of its own. */
  scope?: Scope;
}

export interface Position {
  vertical?: 'top' | 'bottom';
  horizontal?: 'left' | 'right';
}

export interface Selector {
  engine: 'css' | 'xpath' | 'testid';
  value: string;
}

export interface Scope extends Reading {
  relation: Relation;
  /** The words speak of the screen, as "next to" and "above" do, and "for", "under" and "before" need not. */
  isOnScreen?: boolean;
}

export interface Target {
  /** The words as they were written. */
  phrase: string;
  /** The most literal reading first. The page decides which one is meant. */
  readings: Reading[];
  /** A CSS selector to try before the readings. */
  css?: string;
  /** The words may describe something that the page calls otherwise, so not finding it proves nothing. */
  isProvisional?: boolean;
}

/** What a verb such as "expand" or "close" says that a click brings about. */
export type ClickOutcome = 'expanded' | 'collapsed' | 'closed';

/** Actions on one element of the page. With `commits`, a value is to be set or added, and not only typed. */
export type ElementAction =
  | {
      type: 'click';
      target: Target;
      button?: 'right';
      count?: 2;
      modifier?: 'Shift' | 'Alt' | 'ControlOrMeta';
      outcome?: ClickOutcome;
    }
  | { type: 'hover' | 'choose' | 'reveal' | 'submit'; target: Target }
  | { type: 'focus'; target: Target; by?: 'click' | 'tab' }
  | { type: 'visit'; target: Target; unless?: Check }
  | { type: 'fill'; target: Target; value: string; append?: boolean; commits?: true }
  | { type: 'select'; target: Target; values: string[]; deselect?: boolean; commits?: true }
  | { type: 'toggle'; target: Target; on?: boolean }
  | { type: 'upload'; target: Target; files: string[] }
  | { type: 'drag'; target: Target; onto: Target; side?: 'before' | 'after' }
  | { type: 'press-in'; target: Target; keys: string };

/** Actions on the page, its tabs or its dialogs. With `unless`, there is nothing to do if that check holds. */
export type PageAction =
  | { type: 'open'; address: string; unless?: Check }
  | { type: 'history'; move: 'back' | 'forward' | 'reload' }
  | { type: 'press'; keys: string }
  | { type: 'type'; value: string }
  | { type: 'scroll'; to: 'top' | 'bottom' | 'up' | 'down' | 'left' | 'right' | 'start' | 'end'; within?: Target }
  | { type: 'paginate'; to: number | 'next' | 'previous' | 'first' | 'last'; within?: Target }
  | { type: 'dialog'; accept: boolean; text?: string; button?: string; close?: boolean; isLeavePrompt?: boolean }
  | { type: 'tab'; move: 'newest' | 'first' | 'previous' | 'close' }
  | { type: 'log-in'; user: string; password: string }
  | { type: 'search'; value: string; target: Target }
  | { type: 'click-away'; from?: Target }
  | { type: 'resize'; width: number; height?: number }
  | { type: 'network'; isOffline: boolean }
  | { type: 'pause'; ms: number }
  | { type: 'settle' }
  | { type: 'check'; check: Check };

export type Action = ElementAction | PageAction;
export type ActionOf<Type extends Action['type']> = Action & { type: Type };

/** An action that may be what a clause means. */
export type Option = Action & {
  /** Its target's name runs on through the next clause, as in "Click Save and go back", so that clause is dropped. */
  joinsNext?: boolean;
  /** How many clauses the name runs through, if more than one. */
  joins?: number;
  /** It takes a remark for a part of the name, as in "Click Open in browser". It is tried first, but is not likely. */
  isVerbatim?: boolean;
  /** The words speak for it, wherever it stands in the order of trying. */
  isLikeliest?: boolean;
};

/** One thing to do. Of several options, the one whose target the page has is taken, else the one that needs none. */
export interface Clause {
  options: Option[];
  optional: boolean;
  /** It is an "If …": a check that decides whether the rest of the sentence is carried out. */
  isCondition?: boolean;
}

export function isElementAction(action: Action): action is ElementAction {
  return 'target' in action && action.type !== 'search';
}
