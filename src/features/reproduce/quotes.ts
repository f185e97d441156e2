// Quoted text in a report is the exact input or output that the bug is about, so clean-ups must skip it. Pure.

const SPAN =
  /"[^"\n]*"|“[^“”\n]*”|`[^`\n]+`|(?<![\p{L}\p{N}])['‘](?:[^'‘’\n]|(?<=\p{L})['’](?=\p{L}))*['’](?![\p{L}\p{N}])/gu;

/** Replaces the matches of `pattern` that are outside quotes. The pattern must not have capture groups. */
export function replaceUnquoted(text: string, pattern: RegExp, change: (match: string) => string): string {
  const either = new RegExp(`(${SPAN.source})|${pattern.source}`, 'gmu');
  return text.replace(either, (match, span?: string) => span ?? change(match));
}

/** The text with `""` for each quotation. */
export function withoutQuotes(text: string): string {
  return text.replace(SPAN, '""');
}

export function quotationsIn(text: string): string[] {
  return (text.match(SPAN) ?? []).map((span) => span.slice(1, -1).trim());
}
