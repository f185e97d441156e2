/**
 * Moves the date that a page reads. It runs in the page, so it uses nothing from outside itself. Timers and `performance`
 * are left alone, unlike under Playwright's clock, because waiting compares them with the time outside the browser.
 */
export function shiftClock(offsetMs: number): void {
  const RealDate = Date;
  const realNow = Date.now;
  const now = (): number => realNow() + offsetMs;
  RealDate.now = now;
  globalThis.Date = new Proxy(RealDate, {
    apply: () => new RealDate(now()).toString(),
    construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [now()], newTarget),
  });
  RealDate.prototype.constructor = Date;

  // Given no date, these take the present one.
  const formats = Intl.DateTimeFormat.prototype;
  const { formatToParts } = formats;
  const boundFormat = Object.getOwnPropertyDescriptor(formats, 'format')?.get;
  formats.formatToParts = function (date = now()) {
    return formatToParts.call(this, date);
  };
  Object.defineProperty(formats, 'format', {
    get(): unknown {
      const format = boundFormat?.call(this);
      return (date = now()): string => format(date);
    },
  });

  type Zoned = Record<'toPlainDateTime' | 'toPlainDate' | 'toPlainTime', () => unknown>;
  interface TemporalApi {
    Now: { timeZoneId(): string };
    Instant: { fromEpochMilliseconds(ms: number): { toZonedDateTimeISO(zone: string): Zoned } };
  }
  const temporal = (globalThis as { Temporal?: unknown }).Temporal as TemporalApi | undefined;
  if (!temporal) return;
  const zoned = (zone = temporal.Now.timeZoneId()): Zoned =>
    temporal.Instant.fromEpochMilliseconds(now()).toZonedDateTimeISO(zone);
  Object.assign(temporal.Now, {
    instant: () => temporal.Instant.fromEpochMilliseconds(now()),
    zonedDateTimeISO: zoned,
    plainDateTimeISO: (zone?: string) => zoned(zone).toPlainDateTime(),
    plainDateISO: (zone?: string) => zoned(zone).toPlainDate(),
    plainTimeISO: (zone?: string) => zoned(zone).toPlainTime(),
  });
}
