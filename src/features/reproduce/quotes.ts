// What a reporter puts in quotes is the very input or output that the bug is about, and is never tidied. Pure.

const SPAN = /"[^"\n]*"|“[^“”\n]*”|`[^`\n]+`|(?<![\p{L}\p{N}])'[^'\n]*'(?![\p{L}\p{N}])/u;

/** The pattern may have no groups. */
export function replaceUnquoted(text: string, pattern: RegExp, change: (match: string) => string): string {
  const either = new RegExp(`(${SPAN.source})|${pattern.source}`, 'gmu');
  return text.replace(either, (match, span?: string) => span ?? change(match));
}
