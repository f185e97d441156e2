// Shows an issue's Markdown in a terminal as a tracker would show it: with no markup and no hidden comments.
import { styleText } from 'node:util';
import { type MarkedToken, marked, type Token } from 'marked';

export function bold(text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText('bold', text) : text;
}

export function markdownAsText(markdown: string): string {
  return marked
    .lexer(markdown)
    .map((block) => textOf(block).trimEnd())
    .filter(Boolean)
    .join('\n\n');
}

function textOf(part: Token): string {
  const token = part as MarkedToken;
  const inner = (tokens: Token[]): string => tokens.map(textOf).join('');
  switch (token.type) {
    case 'html':
    case 'space':
      return '';
    case 'heading': {
      const title = inner(token.tokens);
      return `${bold(title)}\n${'─'.repeat(title.length)}`;
    }
    case 'strong':
      return bold(inner(token.tokens));
    case 'code':
      return token.text.replace(/^/gm, '    ');
    case 'list':
      return token.items
        .map((item, index) => `  ${token.ordered ? `${index + 1}.` : '•'} ${inner(item.tokens)}`)
        .join('\n');
    default:
      return 'tokens' in token && token.tokens ? inner(token.tokens) : 'text' in token ? token.text : '';
  }
}
