export interface Frame {
  file: string;
  line: number;
  function?: string;
}

/** One error of a chain. The type or the message is absent where the stack does not show it. */
export interface Thrown {
  type?: string;
  message?: string;
  /** The innermost frame in the app's own code, and the index of the line that holds it. */
  own?: { frame: Frame; index: number };
}

/** Reads one language's stack: the root cause first, then what wrapped it. Empty when there is no such stack. */
export type StackReader = (lines: string[]) => Thrown[];
