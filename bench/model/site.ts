import { text } from 'node:stream/consumers';
import { type Listener, listen, urlOf } from '../apps/http.ts';
import type { Case } from './cases.ts';

/** The request is synchronous, so that events keep their order and none is lost when the page closes. */
const REPORTER = `<script>
  function did(event) { const request = new XMLHttpRequest(); request.open('POST', location, false); request.send(event); }
</script>`;

export interface Site extends Listener {
  /** What each case's page saw. */
  events: Map<Case, string[]>;
  /** The case whose page was opened last. */
  current(): Case | undefined;
}

/** Pages are numbered, since a name in the address could give the answer away. */
export async function serveCases(cases: Case[]): Promise<Site> {
  const events = new Map(cases.map((each): [Case, string[]] => [each, []]));
  let current: Case | undefined;
  const listener = await listen(async (request, response) => {
    const shown = cases[Number.parseInt(urlOf(request).pathname.slice(1), 10)];
    current = shown ?? current;
    if (shown && request.method === 'POST') events.get(shown)?.push(await text(request));
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html>${REPORTER}<body>${shown?.page ?? ''}<p><output></output>`);
  });
  return { ...listener, events, current: () => current };
}
