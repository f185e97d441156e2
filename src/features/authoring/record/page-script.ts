// The script that runs in each frame. It names elements there and then, inside the listener, so the page cannot change
// first and no event has to be held back.

import { SAVED } from '../../../browser/built-ins.ts';
import { COMMANDS, type Envelope } from '../../../browser/in-page/record/messages.ts';
import { DOCUMENT_ID } from '../../../browser/in-page/record/outlet.ts';
import { start } from '../../../browser/in-page/record/start.ts';
import { wordingsOf } from './naming.ts';

type Tools = { run(work: () => void): void };

/**
 * Messages go to the console's own function, saved before the page runs, and start with a secret. Unlike a binding, that
 * leaves nothing which a page could call or listen in on.
 */
export function install(secret: string, commandKey: string): void {
  const isHtml = document.createElement('p') instanceof HTMLElement;
  if (!isHtml || COMMANDS in window) return;
  const log = console.debug.bind(console);
  const plain: Tools = { run: (work) => work() };
  const saved = (globalThis as unknown as Record<string, { protect(tools: Tools): Tools } | undefined>)[SAVED];
  const send = (message: Envelope['message']): void => log(secret + JSON.stringify({ document: DOCUMENT_ID, message }));
  start({ wordingsOf, send }, commandKey, (saved?.protect(plain) ?? plain).run);
}
