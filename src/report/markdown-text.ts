import { type Inline, paragraph } from '../results/document.ts';
import { renderMarkdown } from '../results/markdown.ts';

/** Renders one line of Markdown, escaped as in issues: its text cannot mention anyone, make a link or add HTML. */
export function line(...content: Inline[]): string {
  return renderMarkdown([paragraph(...content)], Number.POSITIVE_INFINITY);
}

/** A `|` would end the table cell even inside a code span, so a look-alike character replaces it. */
export function cell(text: string): string {
  return line(text.replaceAll('|', '∣'));
}
