import type { Level } from './entry.ts';

const WORDS = {
  trace: 'trace|trc|finest|finer|silly',
  debug: 'debug|dbg|fine|verbose',
  info: 'info|inf|information|notice',
  warn: 'warn|warning|wrn',
  error: 'error|err|severe|exception',
  fatal: 'fatal|ftl|critical|crit|alert|emerg|emergency|panic|dpanic',
} satisfies Record<Level, string>;

const LEVELS = Object.keys(WORDS) as Level[];
const LEVEL_OF_WORD = new Map(LEVELS.flatMap((level) => WORDS[level].split('|').map((word) => [word, level])));
const SYSLOG: Level[] = ['fatal', 'fatal', 'fatal', 'error', 'warn', 'info', 'info', 'debug'];

const LOWER = Object.values(WORDS).join('|');
export const LEVEL_WORD = LOWER.toUpperCase();
// A lower-case level counts only in a form such as `[error]` or `level=error`, and not in "no error found".
const IN_LINE = new RegExp(
  String.raw`(?<![\w/=-])(${LEVEL_WORD})(?![\w/=-])|(?:\[|\blevel"?[=:] ?"?)(${LOWER}|${LEVEL_WORD})\b(?![=:_-])` +
    String.raw`|^(?:[\d[][\d\s:.,/TZ+\]-]*)?(?!trace)(${LOWER})[:\t]`,
);

/**
 * Reads a level's name (slog and OpenTelemetry may add a number, as in `ERROR2`), or a
 * number of pino, bunyan or syslog.
 */
export function levelNamed(value: string | undefined): Level | undefined {
  if (!value) return undefined;
  if (!/^\d+$/.test(value)) return LEVEL_OF_WORD.get(value.toLowerCase().replace(/[\s\d+-]/g, ''));
  return SYSLOG[Number(value)] ?? LEVELS[Math.min(Math.floor(Number(value) / 10), LEVELS.length) - 1];
}

/** OpenTelemetry's severity numbers start at 1, and each level has four. */
export function levelOfSeverity(value: string | undefined): Level | undefined {
  return LEVELS[Math.floor((Number(value) - 1) / 4)];
}

export function levelInLine(line: string): Level | undefined {
  const [, upper, marked, leading] = IN_LINE.exec(line.slice(0, 200)) ?? [];
  return levelNamed(upper ?? marked ?? leading);
}
