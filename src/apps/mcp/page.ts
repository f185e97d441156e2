// What an agent is told about the page.
import type { AuthoringSession } from '../../features/authoring/session.ts';
import { capped, labelled } from './reply.ts';

const ROOM_FOR_TEXT = 1200;
const MOST_READ = 200_000;

export interface PageView {
  url: string;
  title: string;
  lines: string[];
}

/** Redacted. A page that is frozen or being left has no text. */
export async function viewOf(session: AuthoringSession): Promise<PageView> {
  const { tabs, watchdog } = session.driver;
  const reading = tabs.current.evaluate(
    (most) => ({ title: document.title, text: document.body.innerText.slice(0, most) }),
    MOST_READ,
  );
  const { title, text } = await watchdog.guard(reading).catch(() => ({ title: '', text: '' }));
  const all = session.redacted(text).split('\n');
  // The cut may have left the start of a secret.
  if (text.length === MOST_READ) all.pop();
  const lines = all.map((line) => line.replace(/\s+/g, ' ').trim()).filter(Boolean);
  return { ...session.redacted({ url: tabs.current.url(), title }), lines };
}

/** Only what differs from `before`. */
export function pageLines({ url, title, lines }: PageView, before?: PageView): string[] {
  const isSamePage = url === before?.url;
  const known = new Set(isSamePage ? before.lines : []);
  const added = capped(
    lines.filter((line) => !known.has(line)).map((line) => `  ${line}`),
    ROOM_FOR_TEXT,
  );
  const heading = isSamePage ? 'new text:' : 'text:';
  return [...(isSamePage ? [] : labelled({ page: url, title })), ...(added.length > 0 ? [heading, ...added] : [])];
}

export async function controlLines(session: AuthoringSession, filter: string, room: number): Promise<string[]> {
  const { controls, isCut } = await session.controls(filter);
  const lines = controls.map(({ role, sentence }) => `  ${role}: ${sentence}`);
  return [...capped(lines, room), ...(isCut ? ['… the page has more, which `controls` shows with a filter'] : [])];
}
