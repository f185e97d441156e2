import { PROGRESS } from './recording.ts';
import { Search } from './search.ts';
import { isVisible } from './visibility.ts';

/** A sign of loading that has no telling role or class, in words: something that turns without end, or "Loading…". */
export function spinner(): string | undefined {
  const { index } = new Search();
  const turns = ({ effect, playState }: Animation): boolean =>
    playState === 'running' &&
    effect instanceof KeyframeEffect &&
    effect.getTiming().iterations === Infinity &&
    effect.getKeyframes().some(({ transform, rotate }) => rotate || /rotate/.test(String(transform))) &&
    effect.target !== null &&
    isVisible(effect.target);
  if (index.roots.some((root) => root.getAnimations().some(turns))) return 'something that spins';
  const text = index.texts.find(
    ({ data, parentElement }) =>
      /^\s*(loading|please wait)/i.test(data) &&
      PROGRESS.test(data.trim()) &&
      parentElement &&
      isVisible(parentElement),
  );
  return text && `'${text.data.trim()}'`;
}
