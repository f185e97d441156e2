import type { Act, Claim, Input } from '../../../browser/in-page/record/messages.ts';

/** What happens outside the page's document. */
export type BrowserAct =
  | { type: 'open'; address: string }
  | { type: 'history'; move: 'back' | 'forward' | 'reload' }
  | { type: 'tab'; move: 'newest' | 'first' | 'previous' | 'close' }
  | { type: 'dialog'; accept: boolean; text?: string; isLeavePrompt?: boolean }
  | { type: 'download'; name: string }
  /** It has been seen to hold. */
  | { type: 'check'; claim: Claim };

/** One intention, which becomes one sentence. */
export type Step = (Act | BrowserAct) & Partial<Pick<Input, 'id' | 'partOf' | 'isTentative' | 'replaces'>>;
