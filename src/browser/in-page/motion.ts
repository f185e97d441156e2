import { now, recording } from './recording.ts';

/** The element or something in it is in an animation that will end. */
export function isMoving(element: Element, subtree = true): boolean {
  return element
    .getAnimations({ subtree })
    .some((animation) => animation.playState === 'running' && animation.effect?.getTiming().iterations !== Infinity);
}

/** Waits for the timers that the page has set since that time, as one does to tell a long press from a click. */
export async function timersEnded(since: number, mostMs: number): Promise<void> {
  const timers = recording()?.timers ?? new Map<number, number>();
  const running = [...timers].filter(([, setAt]) => setAt >= since).map(([id]) => id);
  for (const until = now() + mostMs; now() < until && running.some((id) => timers.has(id)); ) await nextFrame();
}

/** Scroll handlers and observers run with the next frame. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}
