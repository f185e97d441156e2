import { createHash } from 'node:crypto';

const LONGEST = 60;

/** An id made from words. It is part of fingerprints, so the same words must give the same id in every release. */
export function idFrom(text: string): string {
  const slug = (text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join('-');
  if (slug && slug.length <= LONGEST) return slug;
  const digest = createHash('sha256')
    .update(slug || text)
    .digest('hex')
    .slice(0, 8);
  return [
    [...slug]
      .slice(0, LONGEST - 9)
      .join('')
      .replace(/-$/, ''),
    digest,
  ]
    .filter(Boolean)
    .join('-');
}

/** Hands out ids, numbering a repeated one `-2`, `-3`. */
export function idMaker(written: (string | undefined)[]): (text: string) => string {
  const taken = new Set(written);
  return (text) => {
    const base = idFrom(text);
    let id = base;
    for (let number = 2; taken.has(id); number++) id = `${base}-${number}`;
    taken.add(id);
    return id;
  };
}
