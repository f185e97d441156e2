// The next click on the way to a page.

import { closest } from './dom.ts';
import { type Pager, pagersFor, type Turn } from './pagers.ts';
import { isDisabled } from './roles.ts';

export interface PagerState {
  /** How many pagers fit. The rest is about the first. */
  count: number;
  current?: number;
  total?: number;
  text?: string;
  /** It is on its first page, or on its last. */
  isAtStart?: boolean;
  isAtEnd?: boolean;
}

let pager: Pager | undefined;

/** `place` is the table or section whose pager is meant, or else the document's root. */
export function pagerState(place: Element): PagerState {
  const pagers = pagersFor(place === document.documentElement ? undefined : place);
  [pager] = pagers;
  if (!pager) return { count: 0 };
  const { current, total, text, arrows, numbers } = pager;
  const hasNumber = (way: number): boolean =>
    current !== undefined && [...numbers.keys()].some((number) => (number - current) * way > 0);
  return {
    count: pagers.length,
    current,
    total,
    text,
    isAtStart: current === undefined ? !usable(arrows.previous) : current === 1,
    isAtEnd: current && total ? current === total : !(usable(arrows.next) || hasNumber(1)),
  };
}

function usable(control: Element | undefined): Element | undefined {
  const looksDisabled = (element: Element): boolean =>
    isDisabled(element) || [...element.classList].some((name) => /(^|[-_])disabled$/.test(name));
  const isOff = control && (looksDisabled(control) || looksDisabled(closest(control, 'li') ?? control));
  return isOff ? undefined : control;
}

/** In the pager that was last looked at: the control that leads to the page, or nearest to it. */
export function controlTowards(to: number | Turn): Element | undefined {
  if (!pager) return undefined;
  const { current, numbers, arrows } = pager;
  if (to === 'next' || to === 'previous')
    return usable(arrows[to]) ?? numbers.get((current ?? Number.NaN) + (to === 'next' ? 1 : -1));
  const wanted = to === 'first' ? 1 : to === 'last' ? Number.MAX_SAFE_INTEGER : to;
  const direct = numbers.get(wanted) ?? usable(wanted === 1 ? arrows.first : to === 'last' ? arrows.last : undefined);
  if (direct) return direct;
  const from = current ?? (to === 'first' ? Infinity : to === 'last' ? 0 : undefined);
  if (from === undefined) return undefined;
  const distance = (number: number): number => Math.abs(number - wanted);
  const [nearest] = [...numbers.keys()].sort((a, b) => distance(a) - distance(b));
  if (nearest !== undefined && current !== undefined && distance(nearest) < distance(from)) return numbers.get(nearest);
  return usable(wanted > from ? arrows.next : arrows.previous);
}
