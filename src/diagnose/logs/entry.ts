export type Level = 'trace' | 'debug' | 'info' | 'warn' | 'error' | 'fatal';

export interface LogEntry {
  /** One of the words of `Level`, whatever word or number the logger used. */
  level?: string;
  /** What a person would read: the message, then the error and its stack. */
  text: string;
}
