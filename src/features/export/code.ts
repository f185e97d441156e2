// Turns suite text into TypeScript. All of it goes through `literal` or `Variables.code`, and so stays text.
import { randomUUID } from 'node:crypto';
import { type Lookup, unfilled } from '../../language/variables.ts';
import { escapeRegExp } from '../../shared/text.ts';

const WIDTH = 100;
/** No suite can know it, so no text can pose as a variable. It never reaches the output. */
const NONCE = randomUUID().replaceAll('-', '');
const MARK = new RegExp(`\\$\\{${NONCE}([^{}\\s]+)\\}`, 'g');

/** Stands for a variable's value while a sentence is parsed. */
export const marked: Lookup = (name) => unfilled(NONCE + name);

export function unmarked(text: string): string {
  return text.replace(MARK, (_, name: string) => unfilled(name));
}

export function hasVariable(text: string): boolean {
  return text.includes(NONCE);
}

/** Plain text at the even positions, and variables' names at the odd ones. */
export function partsOf(text: string): string[] {
  return text.split(MARK);
}

function escaped(text: string, quote: string): string {
  return text
    .replaceAll('\\', '\\\\')
    .replaceAll(quote, `\\${quote}`)
    .replaceAll('\n', '\\n')
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
}

export function literal(text: string): string {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  return quote + escaped(text, quote) + quote;
}

/** The names that a test can use, and how it reads each. */
export class Variables {
  readonly names = new Set<string>();
  readonly captured = new Set<string>();
  /** The variable that stands for each secret which has been met so far. */
  readonly standIns = new Map<string, string>();
  readonly #secrets: RegExp;

  constructor(secrets: string[]) {
    const patterns = secrets
      .toSorted((a, b) => b.length - a.length)
      // A short one would be found inside everything.
      .map((secret) => (secret.length < 4 ? `(?<!\\w)${escapeRegExp(secret)}(?!\\w)` : escapeRegExp(secret)));
    this.#secrets = new RegExp(patterns.join('|') || '(?!)', 'g');
  }

  /** The text with a marked variable in place of each secret. It has the same value when the test runs. */
  conceal(text: string): string {
    const standIn = (secret: string): string => {
      const name = this.standIns.get(secret) ?? `TRACEWIRE_SECRET_${this.standIns.size + 1}`;
      this.standIns.set(secret, name);
      this.names.add(name);
      return marked(name);
    };
    return partsOf(text)
      .map((part, at) => (at % 2 ? marked(part) : part.replace(this.#secrets, standIn)))
      .join('');
  }

  /** Whether the words are known now, so that other words may be made from them. */
  isPlain(text: string): boolean {
    return !hasVariable(this.conceal(text));
  }

  /** A title or a message, with variables and secrets by name. */
  shown(text: string): string {
    return unmarked(this.conceal(text));
  }

  place(name: string): string {
    return /^[a-z_]\w*$/i.test(name) ? `vars.${name}` : `vars[${literal(name)}]`;
  }

  /** An expression for a text that may hold marked variables. */
  code(text: string): string {
    const read = (name: string): string => (this.captured.has(name) ? `captured(${literal(name)})` : this.place(name));
    return template(this.conceal(text), read);
  }

  /** Memory holds variables by name. */
  mark(remembered: string): string {
    return remembered.replace(/\$\{([^{}\s]+)\}/g, (all, name: string) => (this.names.has(name) ? marked(name) : all));
  }
}

export function template(text: string, read: (name: string) => string): string {
  const parts = partsOf(text);
  if (parts.length === 1) return literal(text);
  if (parts.length === 3 && !parts[0] && !parts[2]) return read(parts[1] as string);
  const inner = parts.map((part, at) => (at % 2 ? `\${${read(part)}}` : escaped(part, '`').replaceAll('$', '\\$')));
  return `\`${inner.join('')}\``;
}

export function indent(lines: string[]): string[] {
  return lines.map((line) => line.replace(/^(?=.)/gm, '  '));
}

export function block(head: string, body: string[], tail = '}'): string[] {
  return [`${head} {`, ...indent(body), tail];
}

function enclosed(open: string, items: string[], close: string): string {
  const line = open + items.join(', ') + close;
  if (items.length < 2 || (line.length <= WIDTH && !line.includes('\n'))) return line;
  return [open, ...indent(items.map((item) => `${item},`)), close].join('\n');
}

export function call(name: string, ...args: (string | undefined)[]): string {
  const given = args.filter((arg) => arg !== undefined);
  return enclosed(`${name}(`, given, ')');
}

export function list(items: string[]): string {
  return enclosed('[', items, ']');
}

/** The keys must be the generator's own words. */
export function object(fields: Record<string, string | undefined>): string {
  const given = Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`));
  return `{ ${given.join(', ')} }`;
}

/** A step cannot be written as Playwright code. The message says why. */
export class NotExportable extends Error {}
