/** What recorder.ts has seen since the document began. Times are milliseconds since 1970. */
export interface Recording {
  /** When each pending short timer was set. */
  timers: Map<number, number>;
  listeners: WeakMap<EventTarget, Set<string>>;
  /** Toasts, alerts and progress messages, which may be gone before a check looks. */
  notices: { at: number; text: string }[];
  /** When each node was added, given a new text, or perhaps uncovered by an attribute of its own. */
  appearedAt: WeakMap<Node, number>;
  /** The form that was sent last, as it was then. */
  sent?: { at: number; text: string; fields: string[] };
  lastChange: number;
  lastReaction: number;
  lastTabOpened: number;
}

export const RECORDING = Symbol.for('tracewire.watched');

export const NOTICES =
  '[role=alert], [role=status], [aria-live=polite], [aria-live=assertive], output, [class*=toast i], [id*=toast i], [class*=snack i], [class*=flash i], [class*=notif i], [class*=alert i]';

export const PROGRESS =
  /^(?:(?:loading|please wait|one moment)(?: [\p{L} ]{1,30})?(?:…|\.\.\.)|loading|please wait|\p{L}+ing(?: [\p{L} ]{1,30})?(?:…|\.\.\.))$/iu;

/** Nothing on a page that was opened without the recorder. */
export function recording(): Recording | undefined {
  return (window as unknown as Record<symbol, Recording | undefined>)[RECORDING];
}

export function listensTo(target: EventTarget, ...types: string[]): boolean {
  const added = recording()?.listeners.get(target);
  return types.some((type) => added?.has(type) || (target as unknown as Record<string, unknown>)[`on${type}`]);
}

/** The page may replace `Date`, but seldom this. */
export function now(): number {
  return performance.timeOrigin + performance.now();
}
