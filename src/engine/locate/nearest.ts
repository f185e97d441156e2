import type { Frame } from 'playwright-core';
import type { ListedElement } from '../../browser/in-page/control-list.ts';
import { ask } from '../../browser/toolkit.ts';
import type { Reading } from '../../language/types.ts';
import { similarity } from '../../matching/similarity.ts';
import type { Purpose } from '../../matching/types.ts';

/** What each counts for, beside a name's similarity of 0 to 1. */
const WEIGHTS = { kind: 0.2, place: 0.35, usable: 0.25 };

export interface Near extends ListedElement {
  frame: Frame;
  /** The reading that it comes closest to. */
  reading: Reading;
  /** How alike the names are, from 0 to 1. */
  likeness: number;
  /** 1 in the reading's place. Elsewhere, how much its own row or card is called like that place. */
  closeness: number;
  isInPlace: boolean;
  score: number;
}

/** The elements that could serve the purpose, by how near they come to a reading in name, kind and place. */
export async function nearestTo(readings: Reading[], purpose: Purpose, frames: Frame[]): Promise<Near[]> {
  const ranked = frames.map(async (frame) => {
    const elements = await ask(frame, 'elementsFor', purpose, readings).catch(() => []);
    return elements.flatMap((element) =>
      readings
        .map((reading, index) => ({ ...element, frame, reading, ...nearness(element, reading, index) }))
        .sort(byScore)
        .slice(0, 1),
    );
  });
  return (await Promise.all(ranked)).flat().sort(byScore);
}

function nearness(
  { identity, record, fits, isUsable }: ListedElement,
  { name, selector, scope }: Reading,
  index: number,
): Pick<Near, 'likeness' | 'closeness' | 'isInPlace' | 'score'> {
  const { isKind = false, isInPlace = false } = fits[index] ?? {};
  // "The checkbox" has no name, and any checkbox is all that it asks for.
  const likeness = name === undefined ? Number(isKind) : similarity(selector?.value ?? name, identity.name);
  const closeness = isInPlace ? 1 : Math.max(0, ...record.map((text) => similarity(scope?.name ?? '', text)));
  const score =
    likeness + WEIGHTS.kind * Number(isKind) + WEIGHTS.place * closeness + WEIGHTS.usable * Number(isUsable);
  return { likeness, closeness, isInPlace, score };
}

function byScore(a: { score: number }, b: { score: number }): number {
  return b.score - a.score;
}
