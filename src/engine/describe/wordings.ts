// The words to try for an element: by name, then by kind, place and neighbour, then by position, and last by markup.

import type { Landmark, Surroundings } from '../../browser/in-page/places.ts';
import type { Traits } from '../../browser/in-page/traits.ts';
import { literal } from '../../language/variables.ts';
import { ORDINALS } from '../../language/vocabulary.ts';
import { quotation, type WrittenStep } from '../../language/write.ts';
import type { Role } from '../../matching/types.ts';
import { REDACTED } from '../../shared/redact.ts';

/** Past these, a position says less than the markup does. */
const MOST_POSITION = 50;
const MOST_POSITION_WITHOUT_NAME = 10;

const NOUNS: Record<Role, string> = {
  button: 'button',
  link: 'link',
  tab: 'tab',
  menuitem: 'menu item',
  option: 'option',
  checkbox: 'checkbox',
  radio: 'radio',
  textbox: 'field',
  select: 'list',
  combobox: 'list',
  file: 'field',
  clickable: 'element',
  image: 'image',
  heading: 'heading',
  text: 'text',
  area: 'section',
};

const LANDMARKS: Record<Landmark, string> = {
  dialog: 'dialog',
  footer: 'footer',
  menu: 'menu',
  header: 'header',
  sidebar: 'sidebar',
  form: 'form',
  table: 'table',
  main: 'main content',
};

/** What some words found on the page. */
export interface Verdict {
  /** A run would take the element. */
  wins: boolean;
  /** A run would also stop if the element were gone, and not take another. */
  isOnly: boolean;
  /** The element is among the matches, or there are too many to tell. */
  fits: boolean;
  /** How many match. */
  count: number;
  hasOtherKinds: boolean;
  /** Its place among the best matches, from 1. Zero if it is not among them. */
  position: number;
}

export interface Style {
  /** Words to put around the element's name before any others are tried, such as those that the step has. */
  around?: [string, string];
  /** Says where the element is even if its name would do. */
  namesPlace?: boolean;
  /** Starts with the element's kind, as an entry in a list does: `button 'Save'`. */
  namesKind?: boolean;
}

/** Yields words, and is sent what they found. It returns the words to use, or undefined if none will do. */
export type Wordings<Result = string | undefined> = Generator<string, Result, Verdict>;

/** One way to call the element, before any place or position. */
interface Head {
  plain: string;
  withKind: string;
  /** What follows an ordinal. */
  counted: string;
  mostPosition: number;
}

/** `frame` has the traits of the frame that the element is in, if it is in one. */
export function* wordingsOf(traits: Traits, frame: Traits | undefined, style: Style, step: WrittenStep): Wordings {
  const quoted = (texts: string[]): string[] => texts.flatMap((text) => quotedText(text, step) ?? []);
  const markup = (selectors: string[]): string[] => selectors.flatMap((text) => quotedSelector(text, step) ?? []);
  const names = quoted(traits.names);
  if (style.around && names[0]) {
    const own = style.around.join(names[0]);
    if ((yield own).wins) return own;
  }

  const frames = quoted(frame?.names.slice(0, 1) ?? []).map((name) => ` in the ${name} frame`);
  const places = [
    ...placesOf(traits.surroundings, quoted),
    ...frames,
    ...(frame ? placesOf(frame.surroundings, quoted) : []),
  ];
  const named = namedHeads(traits, names, style);
  const { positionInLongList } = traits.surroundings;
  const inLongList = positionInLongList && named[0] && (yield* byRecord(named[0], places, positionInLongList));
  if (inLongList) return inLongList;

  const ties: Tie[] = [];
  // A search cannot find every name, such as a sign that a style sheet draws. The element then counts as nameless.
  for (const heads of [named, namelessHeads(traits)]) {
    const described = ties.length === 0 && (yield* byNameAndPlace(heads, [...new Set(places)], style, ties));
    if (described) return described;
  }

  for (const { head, place } of ties.sort((a, b) => a.count - b.count).slice(0, 3)) {
    const counted = yield* byPosition(`${head.counted}${place}`, head.mostPosition);
    if (counted) return counted;
  }

  const containers = markup([traits.host ?? [], frame?.selectors ?? []].flat()).map((outer) => ` in ${outer}`);
  const selectors = markup(traits.selectors);
  for (const selector of selectors)
    for (const place of ['', ...places.slice(0, 1), ...frames, ...containers])
      if ((yield selector + place).isOnly) return selector + place;
  const last = selectors.at(-1);
  return last && (yield* byPosition(last, MOST_POSITION));
}

/** Words that fit the element, and others too. */
interface Tie {
  head: Head;
  place: string;
  count: number;
}

function* byNameAndPlace(heads: Head[], places: string[], { namesPlace }: Style, ties: Tie[]): Wordings {
  /** Words that win over a weaker match. They will do if no words match only the element. */
  let winner: string | undefined;
  function* attempt(head: Head, place: string): Wordings<Verdict & { words: string }> {
    let words = head.plain + place;
    let verdict = yield words;
    if (!verdict.isOnly && (verdict.hasOtherKinds || !verdict.fits) && head.withKind !== head.plain) {
      if (verdict.wins) winner ??= words;
      const withKind = yield head.withKind + place;
      if (withKind.fits) [words, verdict] = [head.withKind + place, withKind];
    }
    if (verdict.wins) winner ??= words;
    if (verdict.fits) ties.push({ head, place, count: verdict.count });
    return { ...verdict, words };
  }

  const isNamed = ({ mostPosition }: Head): boolean => mostPosition === MOST_POSITION;
  // "The checkbox" may be the only one today, but says too little to stay so.
  const placeFirst = heads.filter((head) => namesPlace || !isNamed(head));
  const fitting: Head[] = [];
  for (const head of heads) {
    const verdict = placeFirst.includes(head) ? undefined : yield* attempt(head, '');
    if (verdict?.isOnly) return verdict.words;
    if (verdict?.fits !== false) fitting.push(head);
  }
  for (const head of fitting) {
    for (const place of placeFirst.includes(head) ? [...places, ''] : places) {
      const { isOnly, words } = yield* attempt(head, place);
      if (isOnly) return words;
    }
    if (winner) break;
  }
  return winner;
}

/** Each trial in a long list is slow, so the likeliest words go first: the record's own text, or else its position. */
function* byRecord(head: Head, [place]: string[], position: number): Wordings {
  if (place) return (yield head.plain + place).isOnly ? head.plain + place : undefined;
  const words = `the ${ordinalOf(position)} ${head.counted}`;
  return position <= head.mostPosition && (yield words).wins ? words : undefined;
}

function* byPosition(counted: string, most: number): Wordings {
  // Only words with an ordinal are ranked as they are for counting, and a high one lists that many matches.
  const { position } = yield `the ${ordinalOf(MOST_POSITION)} ${counted}`;
  const words = `the ${ordinalOf(position)} ${counted}`;
  return position > 0 && position <= most && (yield words).wins ? words : undefined;
}

function ordinalOf(position: number): string {
  const suffix = /1\d$/.test(String(position)) ? 'th' : (['th', 'st', 'nd', 'rd'][position % 10] ?? 'th');
  return Object.keys(ORDINALS).find((word) => ORDINALS[word] === position) ?? `${position}${suffix}`;
}

function namedHeads({ role }: Traits, names: string[], { namesKind }: Style): Head[] {
  const noun = NOUNS[role];
  return names.map((name) => ({
    plain: namesKind ? `${noun} ${name}` : name,
    withKind: namesKind ? `${noun} ${name}` : `the ${name} ${noun}`,
    counted: `${name} ${noun}`,
    mostPosition: MOST_POSITION,
  }));
}

function namelessHeads({ role, icon }: Traits): Head[] {
  return [...(icon ? [`${icon} icon`] : []), role === 'clickable' ? 'button' : NOUNS[role]].map((words) => ({
    plain: `the ${words}`,
    withKind: `the ${words}`,
    counted: words,
    mostPosition: MOST_POSITION_WITHOUT_NAME,
  }));
}

/** Each starts with a space. The most natural comes first. */
function placesOf(around: Surroundings, quoted: (texts: string[]) => string[]): string[] {
  const inRow = (texts: string[]): string[] => quoted(texts).map((text) => ` in the row for ${text}`);
  const isWorded = (text: string): boolean => /\p{L}/u.test(text);
  const rows = inRow(around.row.filter(isWorded));
  // A bare number is often a count, which the next run may find changed.
  const numberedRows = inRow(around.row.filter((text) => !isWorded(text)));
  const records = [...rows, ...quoted(around.item).map((text) => ` next to ${text}`)];
  const sections = quoted(around.sections).map((text) => ` in the ${text} section`);
  const landmarks = around.landmarks.map((kind) => ` in the ${LANDMARKS[kind]}`);
  const neighbours = quoted(around.neighbours).map((text) => ` next to ${text}`);
  const cells = quoted(around.column).flatMap((column) =>
    [...rows, ...numberedRows].slice(0, 1).map((row) => ` in the ${column} column${row.replace('in', 'of')}`),
  );
  const nested = [...records, ...neighbours].slice(0, 1).flatMap((inner) => sections.map((outer) => inner + outer));
  const blocks = quoted(around.block).map((text) => ` under ${text}`);
  const dialogs = around.landmarks.includes('dialog') ? landmarks.slice(0, 1) : [];
  const wider = around.positionInLongList ? [] : [...dialogs, ...sections, ...landmarks];
  return [...records, ...wider, ...numberedRows, ...neighbours, ...cells, ...nested, ...blocks];
}

/** A page's text as a name, and never as a selector. */
function quotedText(text: string, step: WrittenStep): string | undefined {
  const written = withoutValues(text, step);
  // Names match in any case, but only `css=` in lower case starts a selector.
  return written && quotation(written.replace(/^(css|xpath|testid)(?==)/, (word) => word.toUpperCase()));
}

function quotedSelector(selector: string, step: WrittenStep): string | undefined {
  const [, engine, value = ''] = /^(\w+=)(.*)/s.exec(selector) ?? [];
  const written = withoutValues(value, step);
  return written && quotation(engine + written);
}

/** A variable's value becomes that variable, and the page's own `${…}` stays text. Undefined for any other secret. */
function withoutValues(text: string, { generalise }: WrittenStep): string | undefined {
  const general = generalise(text);
  if (general === text) return literal(text);
  return general.includes(REDACTED) || text.includes('${') ? undefined : general;
}
