// Says why no element was taken, and what sentence would work. Each one that it offers has just been tried.

import type { Driver } from '../../browser/driver.ts';
import type { Located, PageScan } from '../../browser/scan.ts';
import { broken, type Stop } from '../../browser/stop.ts';
import type { ElementAction } from '../../language/types.ts';
import { labelOf } from '../../matching/element-label.ts';
import { similarity } from '../../matching/similarity.ts';
import type { Identity, Purpose, Role } from '../../matching/types.ts';
import { type Described, describe, type Subject } from '../describe/describe.ts';
import { aroundName, type Template, wordsOnly } from '../describe/template.ts';
import { type Near, nearestTo } from './nearest.ts';

const MOST_LISTED = 4;
/** Names and places that are less alike than this are no misspelling of each other. */
const ALIKE = 0.5;
/** With the step's own time-out, the time that a message may take. */
const EXTRA_MS = 2000;

/** The search that found no single element. */
export interface Missed {
  action: ElementAction;
  purpose: Purpose;
  /** Undefined if no sentence can name the element, as for a dialog's button. */
  template: Template | undefined;
}

export async function ambiguity(driver: Driver, missed: Missed, rivals: Located[], total: number): Promise<Stop> {
  const listed = rivals.slice(0, MOST_LISTED);
  // Trying the name alone would search a long table again, only to find the same tie.
  const namesPlace = rivals.every(({ name, role }) => name === rivals[0]?.name && role === rivals[0]?.role);
  const isPointedAt = missed.purpose === 'thing' || missed.purpose === 'area';
  const [example] = rivals
    .filter(({ inert, disabled, behindOverlay }) => (isPointedAt || !inert) && !disabled && !behindOverlay)
    .sort((a, b) => Number(isPlainElement(a)) - Number(isPlainElement(b)));
  const { entries, sentence } = await advise(
    driver,
    missed,
    listed.map((element) => ({ element, namesPlace })),
    example && { element: example, namesPlace },
  );
  const labels = listed.map((rival, index) => entries[index] ?? labelOf(rival));
  return broken(
    `one match for ${missed.action.target.phrase}`,
    `${total} match equally well: ${labels.join('; ')}${total > listed.length ? '; …' : ''}`,
    sentence && `Say which one, for example: ${sentence}`,
  );
}

export async function absence(driver: Driver, missed: Missed, scan: PageScan | undefined): Promise<Stop> {
  const { target } = missed.action;
  const nearest = await nearestTo(target.readings, missed.purpose, scan?.frames ?? []);
  const [best] = nearest;
  const listed = withoutRepeats(nearest).slice(0, MOST_LISTED + 2);
  const isElsewhere = best?.likeness === 1 && Boolean((best.reading.scope && !best.isInPlace) || best.reading.ordinal);
  const { entries, sentence } = await advise(
    driver,
    missed,
    listed.map((element) => ({ element, namesPlace: element.likeness === 1 && isElsewhere })),
    best && mayBeMeant(best)
      ? {
          element: best,
          around: driver.step && aroundName(driver.step, target, best.reading),
          namesPlace: best.reading.scope !== undefined,
        }
      : undefined,
  );
  const shown = entries.filter(Boolean).slice(0, MOST_LISTED);
  const loading = scan?.state.busy ? `; the page may still be loading, as ${scan.state.busy}` : '';
  const problem = !best
    ? 'nothing of that kind is on the page'
    : isElsewhere
      ? `${labelOf({ role: best.role, name: best.identity.name })} is on the page, but not in that place`
      : 'it is not there';
  return broken(
    `${target.phrase} on the page`,
    `${problem}${loading}${shown.length > 0 ? `. Nearest: ${shown.join(', ')}` : ''}`,
    sentence && `If that is what was meant, write: ${sentence}`,
  );
}

/** The same button in another record's row is not what was meant, however well it would work. */
function mayBeMeant({ likeness, isInPlace, isUsable, record, reading, identity }: Near): boolean {
  const { name = '', scope } = reading;
  const place = scope?.name;
  const isOtherRecord =
    place !== undefined &&
    record.length > 0 &&
    !isInPlace &&
    !record.some((text) => similarity(place, text) > ALIKE && keepsNumbers(place, text));
  // An icon's name often goes on to say which record it is for, as "Edit row 3" does.
  const isLongerName =
    place !== undefined && isInPlace && identity.name.toLowerCase().startsWith(`${name.toLowerCase()} `);
  return isUsable && (likeness > ALIKE || isLongerName) && keepsNumbers(name, identity.name) && !isOtherRecord;
}

/** 'INV-9' is no misspelling of 'INV-9999'. */
function keepsNumbers(written: string, shown: string): boolean {
  const [wanted, found] = [written, shown].map((text): string[] => text.match(/\d+/g) ?? []) as [string[], string[]];
  return found.length === 0 || wanted.every((number) => found.includes(number));
}

/** One button from each row of a table would fill the list. */
function withoutRepeats(nearest: Near[]): Near[] {
  const isAlike = (a: Near, b: Near): boolean => a.role === b.role && a.identity.name === b.identity.name;
  return nearest.filter((near, index) => nearest.slice(0, index).filter((other) => isAlike(near, other)).length < 2);
}

/** Something that only reacts to the pointer may be a dialog's title, so a real control is the better example. */
function isPlainElement({ role }: Located): boolean {
  return /^(clickable|text|heading)$/.test(role);
}

type Wanted = Omit<Subject, 'template'> & { element: { role: Role } };

/** The words for each listed element, and the step's sentence for the example. */
async function advise(
  driver: Driver,
  { purpose, template }: Missed,
  listed: Wanted[],
  example: Wanted | undefined,
): Promise<{ entries: (string | undefined)[]; sentence: string | undefined }> {
  const subjects = [
    ...listed.map((wanted) => ({ ...wanted, template: wordsOnly(purpose, driver.step), namesKind: true })),
    ...(example && template ? [{ ...example, template }] : []),
  ];
  const described = await describe(driver.tabs.current, subjects, driver.settings.timeoutMs + EXTRA_MS);
  return {
    entries: listed.map(({ element }, index) => entryFor(element, described[index])),
    sentence: described[listed.length]?.sentence,
  };
}

/** A selector alone would not tell the reader what the element is. */
function entryFor(
  { role, identity }: { role: Role; identity: Identity },
  described: Described | undefined,
): string | undefined {
  const isMarkup = /^(the \S+ )?.(css|testid)=/.test(described?.words ?? '');
  return isMarkup ? `${described?.words} (${labelOf({ role, name: identity.name })})` : described?.words;
}
