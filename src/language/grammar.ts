import type { Meaning } from './meanings.ts';
import type { Rule } from './rule.ts';
import { CHOICES } from './rules/choices.ts';
import { CLIPBOARD } from './rules/clipboard.ts';
import { DIALOGS } from './rules/dialogs.ts';
import { DRAGGING } from './rules/dragging.ts';
import { GOALS } from './rules/goals.ts';
import { KEYBOARD } from './rules/keyboard.ts';
import { NAVIGATION } from './rules/navigation.ts';
import { NETWORK_STATE } from './rules/network.ts';
import { NOUN_LIKE_VERBS } from './rules/noun-like-verbs.ts';
import { PAGERS } from './rules/pagers.ts';
import { POINTER } from './rules/pointer.ts';
import { SCROLLING } from './rules/scrolling.ts';
import { SEVERAL_FIELDS } from './rules/several-fields.ts';
import { TYPING } from './rules/typing.ts';
import { STATEMENT, WAITING } from './rules/waiting.ts';
import { RATINGS_AND_TAGS, WIDGETS } from './rules/widgets.ts';
import { WINDOW_SIZE } from './rules/window.ts';

/**
 * What each verb takes, once clause.ts has taken off the subject and the remarks. The first rule that makes sense of
 * the words is taken, so narrow rules come first.
 */
export const GRAMMAR: Rule<Meaning>[] = [
  ...NETWORK_STATE,
  ...NAVIGATION,
  ...WINDOW_SIZE,
  ...DIALOGS,
  ...WAITING,
  ...GOALS,
  ...PAGERS,
  ...WIDGETS,
  ...CLIPBOARD,
  ...KEYBOARD,
  ...SEVERAL_FIELDS,
  ...TYPING,
  ...CHOICES,
  ...DRAGGING,
  ...SCROLLING,
  ...POINTER,
  // The verbs below often start a name, as in "Save draft is disabled".
  STATEMENT,
  ...RATINGS_AND_TAGS,
  ...NOUN_LIKE_VERBS,
];
