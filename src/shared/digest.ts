import { createHash } from 'node:crypto';

/** Stored files hold these, so it must stay as it is. */
export function shortDigest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}
