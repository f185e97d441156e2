import type { Description } from './description.ts';
import { destinationOf, isHandWritten } from './identifiers.ts';
import { wordsOf } from './match.ts';

export { isHandWritten };
export function relocate(
  remembered: Description,
  candidates: Description[],
  options: { shared?: (keyof Description)[] } = {},
): { index: number; confidence: number; evidence: string[] } | undefined {
  const signals = (['testId', 'id', 'field', 'href', 'name', 'alt'] as const).filter(
    (key) => !options.shared?.includes(key),
  );
  const labels = { testId: 'test id', id: 'id', field: 'field name', href: 'link', name: 'name', alt: 'alt text' };
  const read = (from: Description, key: (typeof signals)[number]): string | undefined => {
    const value = from[key];
    if (!value) return undefined;
    if (key === 'id' || key === 'testId') return isHandWritten(value) ? value : undefined;
    return key === 'href' ? destinationOf(value) : wordsOf(value).join('');
  };
  const [best, next] = candidates
    .map((candidate, index) => ({
      index,
      confidence: 0.9,
      evidence: signals
        .filter((key) => read(remembered, key) && read(remembered, key) === read(candidate, key))
        .map((key) => `the same ${labels[key]} ${key === 'href' ? candidate[key] : `'${candidate[key]}'`}`),
    }))
    .sort((a, b) => b.evidence.length - a.evidence.length);
  return best && best.evidence.length > (next?.evidence.length ?? 0) ? best : undefined;
}
