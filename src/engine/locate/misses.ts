// Says why no element was taken, and what sentence would work.

import type { Located, PageScan } from '../../browser/scan.ts';
import { broken, type Stop } from '../../browser/stop.ts';
import { ask } from '../../browser/toolkit.ts';
import type { ElementAction } from '../../language/types.ts';
import { ORDINALS } from '../../language/vocabulary.ts';
import { sentenceFor } from '../../language/write.ts';
import { labelOf } from '../../matching/element-label.ts';
import { similarity } from '../../matching/similarity.ts';
import type { Purpose, Query } from '../../matching/types.ts';
import { quote } from '../../shared/text.ts';

const MOST_LISTED = 4;
const SUITED: Partial<Record<Purpose, RegExp>> = {
  field: /textbox|select|combobox/,
  list: /select|combobox|radio/,
  toggle: /checkbox|radio/,
  file: /file/,
  option: /option|menuitem/,
  click: /button|link|tab|menuitem|clickable|checkbox|radio|option/,
};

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
  const descriptions = listed.map((rival, index) => [labelOf(rival), telling[index]].filter(Boolean).join(' '));
  return broken(
    `one match for ${action.target.phrase}`,
    `${total} match equally well: ${descriptions.join('; ')}${total > listed.length ? '; …' : ''}`,
    `Say which one, for example: ${sentenceFor(action, better)}`,
  );
}

export async function absence(action: ElementAction, queries: Query[], scan: PageScan | undefined): Promise<Stop> {
  const expected = `${action.target.phrase} on the page`;
  const wanted = queries.flatMap(({ reading }) => reading.name ?? []);
  const suited = SUITED[queries[0]?.purpose ?? 'click'] ?? /./;
  const controls = (
    await Promise.all((scan?.frames ?? []).map((frame) => ask(frame, 'controls').catch(() => [])))
  ).flat();
  const nearest = controls
    .filter(({ role }) => suited.test(role))
    .map((control) => ({ ...control, likeness: Math.max(0, ...wanted.map((name) => similarity(name, control.name))) }))
    .sort((a, b) => b.likeness - a.likeness)
    .slice(0, MOST_LISTED);
  const [best] = nearest;
  const loading = scan?.state.busy ? `; the page may still be loading, as ${scan.state.busy}` : '';
  if (!best) return broken(expected, `nothing of that kind is on the page${loading}`);
  const observed = `it is not there${loading}. Nearest: ${nearest.map(labelOf).join(', ')}`;
  const scoped = queries.some(({ reading }) => reading.scope || reading.ordinal);
  if (best.likeness === 1 && scoped) return broken(expected, `${labelOf(best)} is on the page, but not in that place`);
  return broken(
    expected,
    observed,
    best.likeness > 0.5 ? `If that is what was meant, write: ${sentenceFor(action, quote(best.name))}` : undefined,
  );
}
