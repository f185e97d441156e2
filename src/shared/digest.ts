import { createHash } from 'node:crypto';

/** These digests are stored in users' files, so the algorithm must not change. */
export function shortDigest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
