import { textIn } from '../logs/fields.ts';
import { trailingFields } from '../logs/trailing-fields.ts';
import { isErrorName } from './headline.ts';

export type LineLevel = 'debug' | 'info' | 'warn' | 'error';

const LEVELS: [LineLevel, RegExp][] = [
  ['debug', /^(?:trace|trc|debug|dbg|verbose|silly|fine|finer|finest)$/i],
  ['info', /^(?:info|inf|information|notice|log)$/i],
  ['warn', /^(?:warn|wrn|warning)$/i],
  ['error', /^(?:err|error|severe|crit|critical|alert|emerg|emergency|fatal|ftl|panic|dpanic)$/i],
];
/** A prefix is short, and looking no further bounds the work on a long line. */
const LONGEST_PREFIX = 400;
const TOKEN = /\[[^[\]]{0,120}\]:?|(?:DEBUG|INFO|WARNING|ERROR|CRITICAL):[\w.]+:|\S+/g;
const TIME = /^\[?(?:\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d|\d\d?:\d\d[AP]M|\d{10}|[A-Z][a-z]{2} +\d\d? \d\d:)/;
const CONTEXT = /^(?:\[.*\]:?|\(\d+\):?|[\w.-]+=\S*|[-|:>]+|[\da-f-]{16,}:?|\S+\.\w+:\d+:?)$/;
/** How many other words, such as a host or a logger, may stand between the time and a level in capitals. */
const MOST_NAMES = 3;
const ID_KEY = /(?:trace|request|req|correlation)id$|^trace(?:parent)?$/;

export function lineLevelOf(level: string | undefined): LineLevel | undefined {
  return LEVELS.find(([, words]) => words.test(level ?? ''))?.[0];
}

/** Splits a plain or logfmt line into the level in its prefix, if any, and what it says after that prefix. */
export function readLogLine(text: string): { severity?: LineLevel; message: string } {
  const line = text.trim();
  const tokens = [...line.slice(0, LONGEST_PREFIX).matchAll(TOKEN)];
  const words = tokens.map(([word]) => word);
  const timed = TIME.test(line);
  const level = levelAmong(words, timed);
  if (!level && !timed) return { message: line };

  const first = level ? level.index + 1 : words.findIndex((word) => !/^\[?\d/.test(word));
  const start = tokens.find((_, index) => index >= first && !isContext(words, index)) ?? tokens[first];
  const logfmt = /^[\w.]+=/.test(line) || words[level?.index ?? 0]?.includes('=');
  return {
    severity: level?.severity,
    message: (logfmt && logfmtMessage(line)) || withoutFields(line.slice(start?.index)),
  };
}

/**
 * Drops a logger's trailing fields, except the error. They count as the logger's only if one
 * of them is a request id.
 */
function withoutFields(message: string): string {
  const { words, fields } = trailingFields(message) ?? {};
  if (!fields || ![...fields.keys()].some((key) => ID_KEY.test(key))) return message;
  const error = textIn(fields, ['errormessage', 'errmessage', 'error', 'err']);
  return [words || textIn(fields, ['msg', 'message']), error].filter(Boolean).join(': ') || message;
}

function levelAmong(words: string[], timed: boolean): { severity: LineLevel; index: number } | undefined {
  let names = 0;
  for (const [index, word] of words.entries()) {
    const level = /^(?:\[ *|(?:level|lvl|severity)="?)?([a-z]+)(?: *\]:?|"|:[\w.]+:|:)?$/i.exec(word)?.[1] ?? '';
    const severity = lineLevelOf(level);
    const marked = level === level.toUpperCase() || /[[=]/.test(word);
    // With no time before it, a bare word is the start of a sentence: "error budget is fine".
    const placed = names === 0 && (timed || word === `${level.toLowerCase()}:`);
    if (severity && (marked || placed)) return { severity, index };
    if (/^\d/.test(word) || CONTEXT.test(word)) continue;
    if (!timed || ++names > MOST_NAMES) return undefined;
  }
  return undefined;
}

function isContext(words: string[], index: number): boolean {
  const word = words[index] ?? '';
  if (isErrorName(word.replace(/:$/, ''))) return false;
  const isLogger = /^[\w.$]+$/.test(word) && namesLogger(words[index + 1] ?? '', words.slice(index + 2));
  return isLogger || CONTEXT.test(word);
}

/** Whether the word before `next` is a logger's name. It is not if `next` is a trace id with only fields after it. */
function namesLogger(next: string, later: string[]): boolean {
  if (/^(?:[-|:]+|\S+\.go:\d+)$/.test(next)) return later.length > 0;
  const rest = later.join(' ');
  return /^\[?trace[_.]?id=/i.test(next) && rest !== '' && trailingFields(rest)?.words !== '';
}

function logfmtMessage(line: string): string {
  return [/(?:^| )(?:msg|message)=(?:"((?:[^"\\]|\\.)*)|(\S+))/, /(?:^| )(?:err|error)=(?:"((?:[^"\\]|\\.)*)|(\S+))/]
    .flatMap((field) => field.exec(line)?.slice(1) ?? [])
    .filter(Boolean)
    .join(': ');
}
