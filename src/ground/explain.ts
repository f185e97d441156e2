// Says why no element was taken, and what sentence would work.
import { distance } from 'fastest-levenshtein';
import type { Located, Sight } from '../browser/look.ts';
import { broken, type Stop } from '../browser/stop.ts';
import { ask } from '../browser/toolkit.ts';
import type { ElementAction } from '../steps/types.ts';
import { ORDINALS } from '../steps/vocabulary.ts';
import { clip, quote } from '../text.ts';
import { wordsOf } from './match.ts';
import type { Purpose, Query, Role } from './types.ts';

const MOST_LISTED = 4;
const NOUN: Partial<Record<Role, string>> = {
  textbox: 'field',
  select: 'list',
  combobox: 'list',
  file: 'file field',
  menuitem: 'menu item',
  clickable: 'element',
  area: 'element',
};
const SUITED: Partial<Record<Purpose, RegExp>> = {
  field: /textbox|select|combobox/,
  list: /select|combobox|radio/,
  toggle: /checkbox|radio/,
  file: /file/,
  option: /option|menuitem/,
  click: /button|link|tab|menuitem|clickable|checkbox|radio|option/,
};

export function describeElement({ role, name }: { role: Role; name: string }): string {
  return `${NOUN[role] ?? role}${name ? ` ${quote(clip(name, 300))}` : ''}`;
}

/** The action as a sentence, with other words for its target. */
export function sentenceFor(action: ElementAction, target: string): string {
  switch (action.type) {
    case 'fill':
      return action.value ? `Type ${quote(action.value)} into ${target}` : `Clear ${target}`;
    case 'select':
      return `${action.deselect ? 'Deselect' : 'Select'} ${action.values.map(quote).join(' and ')} from ${target}`;
    case 'toggle':
      return `${action.on === undefined ? 'Toggle' : action.on ? 'Check' : 'Uncheck'} ${target}`;
    case 'upload':
      return `Upload ${action.files.map(quote).join(' and ')} to ${target}`;
    case 'drag':
      return `Drag ${target} to ${action.onto.phrase}`;
    case 'press-in':
      return `Press ${action.keys} in ${target}`;
    case 'click':
      return `${action.count ? 'Double-click' : action.button ? 'Right-click' : 'Click'} ${target}`;
    default:
      return `${{ hover: 'Hover over', focus: 'Focus', choose: 'Choose', reveal: 'Scroll to', visit: 'Click', submit: 'Click' }[action.type]} ${target}`;
  }
}

export async function ambiguity(action: ElementAction, rivals: Located[], total: number): Promise<Stop> {
  const listed = rivals.slice(0, MOST_LISTED);
  const places = await Promise.all(listed.map(async ({ frame, id }) => (await ask(frame, 'placesOf', [id]))[0] ?? []));
  const telling = places.map((own, index) =>
    own.find((place) => !places.some((other, at) => at !== index && other.includes(place))),
  );
  const [first] = listed;
  const name = first?.name ? quote(first.name) : action.target.phrase.replace(/^the /i, '');
  const isNameEnough = listed.filter((rival) => rival.name === first?.name).length === 1;
  const better = isNameEnough ? name : telling[0] ? `${name} ${telling[0]}` : `the ${Object.keys(ORDINALS)[0]} ${name}`;
  const descriptions = listed.map((rival, index) => [describeElement(rival), telling[index]].filter(Boolean).join(' '));
  return broken(
    `one match for ${action.target.phrase}`,
    `${total} match equally well: ${descriptions.join('; ')}${total > listed.length ? '; …' : ''}`,
    `Say which one, for example: ${sentenceFor(action, better)}`,
  );
}

export async function absence(action: ElementAction, queries: Query[], sight: Sight | undefined): Promise<Stop> {
  const expected = `${action.target.phrase} on the page`;
  const wanted = queries.flatMap(({ reading }) => reading.name ?? []);
  const suited = SUITED[queries[0]?.purpose ?? 'click'] ?? /./;
  const controls = (
    await Promise.all((sight?.frames ?? []).map((frame) => ask(frame, 'controls').catch(() => [])))
  ).flat();
  const nearest = controls
    .filter(({ role }) => suited.test(role))
    .map((control) => ({ ...control, likeness: Math.max(0, ...wanted.map((name) => likeness(name, control.name))) }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_LISTED);
  const [best] = nearest;
  const loading = sight?.state.busy ? `; the page may still be loading, as ${sight.state.busy}` : '';
  if (!best) return broken(expected, `nothing of that kind is on the page${loading}`);
  const observed = `it is not there${loading}. Nearest: ${nearest.map(describeElement).join(', ')}`;
  const scoped = queries.some(({ reading }) => reading.scope || reading.ordinal);
  if (best.likeness === 1 && scoped)
    return broken(expected, `${describeElement(best)} is on the page, but not in that place`);
  return broken(
    expected,
    observed,
    best.likeness > 0.5 ? `If that is what was meant, write: ${sentenceFor(action, quote(best.name))}` : undefined,
  );
}

/** From 0 to 1, by shared words or by spelling, whichever is closer. */
export function likeness(a: string, b: string): number {
  const [left, right] = [wordsOf(a), wordsOf(b)];
  const shared = (2 * left.filter((word) => right.includes(word)).length) / (left.length + right.length || 1);
  const [first, second] = [left.join(' '), right.join(' ')];
  return Math.max(shared, 1 - distance(first, second) / Math.max(first.length, second.length, 1));
}
