import type { Bounds } from '../../browser/bounds.ts';
import { isAllowed } from '../../features/reproduce/target.ts';
import { mayUpload } from './files.ts';

export type Blocked = { origin: string; what: Parameters<Bounds['onBlocked']>[1] };

export const HOW_TO_ALLOW =
  "The browser stays on the first opened origin and the project's own. Only the user can allow another, by starting the server with --allow-origin.";

/** Keeps the browser on the origin of the first `open` and those of the project, and notes what it turned away. */
export class Origins implements Bounds {
  /** The origin of the first `open`. */
  first: string | undefined;
  readonly mayUpload = mayUpload;
  readonly #own: Set<string>;
  readonly #patterns: string[];
  readonly #blocked = new Map<string, Blocked>();

  /** Only `patterns` may have wildcards. */
  constructor(own: string[], patterns: string[]) {
    this.#own = new Set(own);
    this.#patterns = patterns;
  }

  readonly mayOpen = (url: string): boolean => {
    if (!URL.canParse(url)) return false;
    const { origin } = new URL(url);
    return origin === this.first || this.#own.has(origin) || isAllowed(url, this.#patterns);
  };

  readonly onBlocked: Bounds['onBlocked'] = (url, what) => {
    const origin = URL.canParse(url) ? new URL(url).origin : url;
    this.#blocked.set(`${what} ${origin}`, { origin, what });
  };

  /** What was blocked since the last call. */
  takeBlocked(): Blocked[] {
    const blocked = [...this.#blocked.values()];
    this.#blocked.clear();
    return blocked;
  }
}

/** A blocked frame, such as an advertisement, leaves the rest of its page working. */
export function isStopping({ what }: Blocked): boolean {
  return what !== 'frame';
}

export function blockedLines(blocked: Blocked[]): string[] {
  return blocked.map(({ origin, what }) => `blocked: a ${what} at ${origin}, which is not an allowed origin`);
}
