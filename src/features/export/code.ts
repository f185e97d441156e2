// Turns suite text into TypeScript. All of it goes through `literal` or `Variables.code`, and so stays text.
import { randomUUID } from 'node:crypto';
import { type Lookup, unfilled } from '../../language/variables.ts';
import { replaceSpans, spansOf, standsAlone } from '../../shared/spans.ts';
import type * as helpers from './helpers/index.ts';

export type Helper = keyof typeof helpers;

const WIDTH = 100;
/** It is random, so that no text in a suite can be mistaken for a placeholder. It never reaches the output. */
const NONCE = randomUUID().replaceAll('-', '');
const PLACEHOLDER = new RegExp(`\\$\\{${NONCE}([^{}\\s]+)\\}`, 'g');

/** Values are known only when the test runs, so a sentence is parsed with a placeholder for each variable. */
export const placeholder: Lookup = (name) => unfilled(NONCE + name);

export function withVariableNames(text: string): string {
  return text.replace(PLACEHOLDER, (_, name: string) => unfilled(name));
}

export function hasVariable(text: string): boolean {
  return text.includes(NONCE);
}

/** Plain text at the even positions, and variables' names at the odd ones. */
export function splitAtPlaceholders(text: string): string[] {
  return text.split(PLACEHOLDER);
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
  /** For each secret that has been hidden so far, the environment variable that the test reads it from. */
  readonly secretVariables = new Map<string, string>();
  readonly #secrets: string[];

  constructor(secrets: string[]) {
    this.#secrets = secrets;
  }

  /** Replaces each secret in the text with the placeholder of its environment variable. */
  hideSecrets(text: string): string {
    const placeholderOf = (secret: string): string => {
      const name = this.secretVariables.get(secret) ?? `TRACEWIRE_SECRET_${this.secretVariables.size + 1}`;
      this.secretVariables.set(secret, name);
      this.names.add(name);
      return placeholder(name);
    };
    const hidden = (part: string): string =>
      replaceSpans(
        part,
        // A short one would be found inside everything.
        this.#secrets.flatMap((secret) =>
          spansOf(part, secret, (span) => secret.length >= 4 || standsAlone(part, span, /\w/)),
        ),
        ({ start, end }) => placeholderOf(part.slice(start, end)),
      );
    return splitAtPlaceholders(text)
      .map((part, at) => (at % 2 ? placeholder(part) : hidden(part)))
      .join('');
  }

  /** Whether the text is free of variables and secrets, so that synonyms may be derived from it. */
  isConstant(text: string): boolean {
    return !hasVariable(this.hideSecrets(text));
  }

  /** The text for a title or a message, in which variables and secrets appear as `${name}`. */
  display(text: string): string {
    return withVariableNames(this.hideSecrets(text));
  }

  reference(name: string): string {
    return /^[a-z_]\w*$/i.test(name) ? `vars.${name}` : `vars[${literal(name)}]`;
  }

  /** An expression for a text that may hold placeholders. */
  code(text: string): string {
    const read = (name: string): string =>
      this.captured.has(name) ? call('captured', literal(name)) : this.reference(name);
    return template(this.hideSecrets(text), read);
  }

  /** Memory stores a variable as `${name}`. */
  withPlaceholders(stored: string): string {
    return stored.replace(/\$\{([^{}\s]+)\}/g, (all, name: string) => (this.names.has(name) ? placeholder(name) : all));
  }
}

export function template(text: string, read: (name: string) => string): string {
  const parts = splitAtPlaceholders(text);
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

export function call(name: Helper, ...args: (string | undefined)[]): string {
  const given = args.filter((arg) => arg !== undefined);
  return enclosed(`${name}(`, given, ')');
}

export function list(items: string[]): string {
  return enclosed('[', items, ']');
}

/** The keys are not escaped, so they must not come from a suite. */
export function object(fields: Record<string, string | undefined>): string {
  const given = Object.entries(fields).flatMap(([key, value]) => (value === undefined ? [] : `${key}: ${value}`));
  return `{ ${given.join(', ')} }`;
}

const STRING = /'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`/gm;

/** The names that generated code refers to. Properties and the words in its strings do not count. */
export function namesIn(code: string): Set<string> {
  const bare = code.replace(STRING, (text) =>
    text.startsWith('`') ? ` ${text.match(/(?<=(?<!\\)(?:\\\\)*\$\{)[^}'[]+/g)?.join(' ') ?? ''} ` : ' ',
  );
  return new Set(bare.match(/(?<![\w$]|[^.]\.)[A-Za-z]\w*/g));
}

/** A step cannot be written as Playwright code. The message says why. */
export class NotExportable extends Error {}
