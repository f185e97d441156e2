import type { Page } from 'playwright-core';
import type { Person } from './person.ts';

/** One sitting at the recorder. `sessions/<app>.ts` exports a list of them, and each becomes a case of one suite. */
export interface Session {
  title: string;
  /** Starts on the app's first page, in a new browser. */
  act(person: Person, page: Page): Promise<void>;
  /** What the app must hold afterwards, by the `about` of its facts. */
  leaves: Record<string, unknown>;
}

/** The file that sessions upload. It lies beside the suite. */
export const UPLOAD = { name: 'notes.txt', text: 'Bring the projector.\n' } as const;
