import type { PageState } from '../../matching/types.ts';
import type { PageIndex } from './page-index.ts';
import { now, PROGRESS, recording } from './recording.ts';
import { isInViewport, isVisible } from './visibility.ts';

export const SPINNERS =
  '[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value]), [class*=spinner i], [class*=skeleton i], [class~=loader], [class~=loading]';

let hasBeenUsed = false;

/** Once a page has been acted on, being blank no longer means that it is still loading. */
export function markUsed(): void {
  hasBeenUsed = true;
}

/** With an index, the page is also searched for signs of loading, which takes longer. */
export function pageState(index?: PageIndex): PageState {
  const seen = recording();
  return {
    isParsing: document.readyState === 'loading',
    busy: index && loadingSign(index),
    lastChange: seen?.lastChange ?? 0,
    lastReaction: seen?.lastReaction ?? now(),
    timers: [...(seen?.timers.values() ?? [])],
    lastTabOpened: seen?.lastTabOpened ?? 0,
  };
}

function loadingSign(index: PageIndex): string | undefined {
  const isSeen = (element: Element | null): boolean => element !== null && isVisible(element) && isInViewport(element);
  const message = index.texts.find(
    (text, at) =>
      /ing|wait|moment/.test(index.keys[at] as string) &&
      text.length < 80 &&
      PROGRESS.test(text.data.trim()) &&
      !text.parentElement?.closest('a, option') &&
      isSeen(text.parentElement),
  );
  if (message) return `it shows '${message.data.trim()}'`;
  // A class name alone proves little, so that element must be moving too.
  const spins = (element: Element): boolean =>
    element.matches('[aria-busy], [role], progress') ||
    element.getAnimations({ subtree: true }).some((animation) => animation.effect?.getTiming().iterations === Infinity);
  if (index.all(SPINNERS).some((element) => isSeen(element) && spins(element))) return 'it shows a loading indicator';
  const isBlank =
    !hasBeenUsed &&
    window === top &&
    document.scripts.length > 0 &&
    !index.texts.some((text) => text.data.trim() && text.parentElement?.checkVisibility() !== false) &&
    !index.all('img, svg, canvas, video, iframe, input, button').some(isVisible);
  return isBlank ? 'it is blank' : undefined;
}
