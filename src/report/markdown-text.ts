import { type Inline, paragraph } from '../results/document.ts';
import { renderMarkdown } from '../results/markdown.ts';

/** One line of Markdown, by the rules for issues: its text cannot mention anyone, make a link or add HTML. */
export function line(...content: Inline[]): string {
  return renderMarkdown([paragraph(...content)], Number.POSITIVE_INFINITY);
}

/** A bar would end the cell even inside a code span, so one that looks the same stands in. */
export function cell(text: string): string {
  return line(text.replaceAll('|', '∣'));
}
