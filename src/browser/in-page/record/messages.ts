// What the recorder's script in a page and the recorder in Node tell each other.

/** The property of `window` that takes commands. */
export const COMMANDS = '__tracewireRecord';
export const LARGEST_UPLOAD = 5 * 1024 * 1024;

/** What a sentence will do with an element, which decides how a run searches for it. */
export type Use = 'click' | 'point' | 'type' | 'set' | 'select' | 'toggle' | 'choose' | 'upload' | 'drop' | 'read';

export interface Named {
  key: string;
  use: Use;
  /** Words that were resolved to the element in its own frame, the best first. Empty if there are none. */
  wordings: string[];
  /** For a warning. */
  label: string;
}

export type Act =
  | {
      type: 'click';
      target: Named;
      /** The same element, named in case the press becomes a double click or a drag. */
      pointed: Named;
      count?: 2;
      outcome?: 'expanded' | 'collapsed';
      button?: 'right';
      modifier?: 'Shift' | 'Alt' | 'ControlOrMeta';
    }
  | { type: 'click-away' }
  | { type: 'hover' | 'choose'; target: Named }
  | { type: 'toggle'; target: Named; on: boolean }
  | { type: 'fill'; target: Named; before: string; value: string; kind: 'line' | 'text' | 'password' }
  | { type: 'set'; target: Named; value: string }
  | { type: 'select'; target: Named; values: string[]; how: 'replace' | 'choose' | 'add' | 'remove' }
  | { type: 'press'; keys: string; target?: Named }
  | { type: 'drag'; target: Named; onto: Named; side?: 'before' | 'after' }
  | { type: 'upload'; target: Named; files: string[] };

export type Input = Act & {
  id: string;
  /** The key of the list or picker that this only helps to work. */
  partOf?: string;
  /** It counts only if a `confirm` follows, as a click on plain text does. */
  isTentative?: boolean;
  /** The press of the pointer that turned out to be this. */
  replaces?: string;
};

/** A later word on earlier input. */
export type Amendment = { type: 'confirm' | 'retract'; id: string } | { type: 'double'; first: string; second: string };

/** One thing that could be checked about an element. */
export type Claim =
  | { about: 'text'; text: string; row?: string; label?: string; isMessage?: boolean }
  | { about: 'value'; target: Named; value: string }
  | { about: 'state'; target: Named; state: 'checked' | 'unchecked' | 'disabled' | 'visible' };

export type Message =
  | Input
  | Amendment
  | { type: 'check'; claims: Claim[] }
  | { type: 'file'; upload: string; index: number; base64?: string }
  | { type: 'point'; isOn: boolean }
  | { type: 'moved'; corner: number }
  | { type: 'ready' | 'undo' | 'finish' | 'left-field' | 'moves-in-history' | 'closes-itself' };

export interface Envelope {
  document: string;
  message: Message;
}

export interface ToolbarState {
  text: string;
  isPointing: boolean;
  corner: number;
}

/** With a state, the script starts to record if it has not yet. It answers with its document's id. */
export type Command = (key: string, state: Partial<ToolbarState> | 'flush') => string | undefined;
