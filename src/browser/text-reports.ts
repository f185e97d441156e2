// What in-page/text-watch.ts and the code outside the page both know.

/** Properties of `window`: the function that takes reports, and the `TextWatch`. */
export const TEXT_BINDING = '__tracewireTexts';
export const TEXT_WATCH = '__tracewireTextWatch';

export interface TextReport {
  texts?: string[];
  /** The value of a field that is not masked, after input. */
  typed?: string;
  /** The page may have shown texts that were not reported. */
  isIncomplete?: boolean;
}

export interface TextWatch {
  /** Reports all that the frame holds now, and waits until that has arrived. */
  reportAll(): Promise<void>;
  redrawn(): Promise<void>;
}
