// Selectors in a test's source: finding the one that a call used, finding it again, and writing another. Pure.
import { parse } from '@babel/parser';
import type { CallExpression, Node } from '@babel/types';
import { digest, type Position } from './call.ts';

/** Locates a selector in the source in a way that survives moved and reformatted lines. */
export interface Anchor {
  /** A hash of the selector, the function that it is given to, and the tests and functions around it. */
  digest: string;
  /** Which of the calls with that digest it is, from 0, and how many there were. */
  index: number;
  of: number;
}

/** A string that is the second argument of a call. */
export interface Literal {
  value: string;
  start: number;
  end: number;
  line: number;
  digest: string;
  call: CallExpression;
}

export function literalsIn(source: string, file: string): Literal[] {
  const { program } = parse(source, {
    sourceType: 'unambiguous',
    errorRecovery: true,
    attachComment: false,
    // In a .ts file, `<T>value` is a cast.
    plugins: ['typescript', 'decorators', ...(/\.[cm]?ts$/.test(file) ? [] : ['jsx' as const])],
  });
  const literals: Literal[] = [];
  const visit = (node: Node, around: string[]): void => {
    const argument = node.type === 'CallExpression' ? node.arguments[1] : undefined;
    const value = textOf(argument);
    if (node.type === 'CallExpression' && argument && value !== undefined) {
      const callee = source.slice(node.callee.start ?? 0, node.callee.end ?? 0).replace(/\s/g, '');
      const place = { start: argument.start ?? 0, end: argument.end ?? 0, line: argument.loc?.start.line ?? 0 };
      literals.push({ ...place, value, call: node, digest: digest(around, callee, value) });
    }
    const label = labelOf(node);
    for (const child of Object.values(node).flat())
      if (typeof child?.type === 'string') visit(child, label === undefined ? around : [...around, label]);
  };
  visit(program, []);
  return literals;
}

/** The anchor of the call at this position. Undefined if its selector is not a string literal. */
export function anchorAt(literals: Literal[], { line, column }: Position, selector: string): Anchor | undefined {
  const onLine = literals.filter(({ value, call: { callee } }) => value === selector && callee.loc?.end.line === line);
  // Depending on the transpiler, the stack's column is anywhere from the call's `await` to its opening bracket.
  const literal = onLine.find(({ call }) => column - 1 <= (call.callee.loc?.end.column ?? 0));
  const start = literal?.call.loc?.start;
  const isSharedLine = start?.line === line && column - 1 < start.column - 'await '.length;
  if (!literal || isSharedLine) return undefined;
  const alike = literals.filter((other) => other.digest === literal.digest);
  return { digest: literal.digest, index: alike.indexOf(literal), of: alike.length };
}

/** `value` as a string with the given quote sign. Nothing in it can end the string or become code. */
export function stringLiteral(value: string, quote: string): string {
  const escaped = value
    .replace(quote === '`' ? /[\\`]|\$(?=\{)/g : new RegExp(`[\\\\${quote}]`, 'g'), '\\$&')
    .replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
  return quote + escaped + quote;
}

function textOf(node: Node | undefined): string | undefined {
  if (node?.type === 'StringLiteral') return node.value;
  const isPlain = node?.type === 'TemplateLiteral' && node.expressions.length === 0;
  return isPlain ? (node.quasis[0]?.value.cooked ?? undefined) : undefined;
}

/** The title of a test, or the name of a function or class. */
function labelOf(node: Node): string | undefined {
  if (node.type === 'CallExpression') return textOf(node.arguments[0]);
  const name = 'key' in node ? node.key : 'id' in node ? node.id : undefined;
  return name?.type === 'Identifier' ? name.name : undefined;
}
