import type { Target } from '../steps/types.ts';
import { matchesOf, readAll } from './checks/elements.ts';
import { pageText, textsOf } from './checks/texts.ts';
import { look, type Sight, unlessGone } from './look.ts';
import type { Stage } from './stage.ts';
import { polls } from './time.ts';
import { ask } from './toolkit.ts';

/** The part of a text that a capture's `matches` picks: its first group, or else the whole match. */
export function pick(text: string, pattern: string | undefined): string | undefined {
  if (!pattern) return text.trim() || undefined;
  const match = new RegExp(pattern).exec(text);
  return match?.[1] ?? match?.[0];
}

/** Reads a value off the page once it is at rest. Nothing, if there is none or there are several. */
export async function captureFromPage(
  stage: Stage,
  from: Target | undefined,
  pattern: string | undefined,
): Promise<string | undefined> {
  for await (const isLast of polls(stage.settings.timeoutMs)) {
    const page = stage.tabs.current;
    const sight = await look(page, [], true);
    if (!sight || !(isLast || stage.isAtRest(sight.state, 'presence'))) continue;
    const texts = await unlessGone(page, sourcesOf(stage, from, Boolean(pattern), sight));
    if (!texts) continue;
    const values = new Set(texts.flatMap((text) => pick(text, pattern) ?? []));
    return values.size === 1 ? [...values][0] : undefined;
  }
  return undefined;
}

async function sourcesOf(stage: Stage, from: Target | undefined, hasPattern: boolean, sight: Sight): Promise<string[]> {
  if (!from || /^the page$/i.test(from.phrase)) return hasPattern ? [await pageText(sight)] : [];
  if (/^(the )?(current |page )?(url|address)$/i.test(from.phrase)) return [stage.tabs.current.url()];
  const labels = from.readings.flatMap(({ name, scope }) => (name && !scope ? [name] : []));
  for (const label of labels) {
    const values = (await Promise.all(sight.frames.map((frame) => ask(frame, 'valuesLabelled', label)))).flat();
    if (values.length > 0) return values;
  }
  if (hasPattern) return textsOf(stage, from, sight);
  // Without a pattern, only an element that is itself the value will do: a selector's, or "the heading".
  const unnamed = { ...from, readings: from.readings.filter(({ name }) => name === undefined) };
  return (await readAll((await matchesOf(stage, unnamed, 'area')).elements)).map(({ text }) => text);
}
