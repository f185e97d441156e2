import { clip } from '../text.ts';
import { type Block, type Inline, oneLine, visible } from './document.ts';

interface Room {
  characters: number;
  items: number;
}

/** Tried in turn until the document fits, so that every section survives in a shorter form. */
const ROOMS: Room[] = [
  { characters: 4000, items: 200 },
  { characters: 1000, items: 100 },
  { characters: 300, items: 50 },
  { characters: 120, items: 30 },
];

const CUT_NOTE = "The rest did not fit. It is in the run's report.";
const ZERO_WIDTH_SPACE = '\u200b';

const ORDINARY_WORD = /^[\p{L}\p{M}\p{N}.,;:'"‘’“”!?()/%+=€£¥…›↻–—-]+$/u;
/** Ordinary characters that still make an address, an emoji, a reference or a command. */
const ACTIVE_WORD = /:\/\/|www\.|:[\w+-]+:|gh-\d|^\//i;

export function renderMarkdown(blocks: Block[], limit: number): string {
  let parts: string[] = [];
  for (const room of ROOMS) {
    parts = blocks.map((block) => renderBlock(block, room)).filter(Boolean);
    if (parts.join('\n\n').length <= limit) return parts.join('\n\n');
  }
  // Whole blocks only: a cut inside one could leave a code fence open.
  while (parts.length > 0 && [...parts, CUT_NOTE].join('\n\n').length > limit) parts.pop();
  return [...parts, CUT_NOTE].join('\n\n');
}

/** A title is not Markdown, but names and issue numbers in it are still linked. */
export function renderTitle(title: string, limit: number): string {
  return clip(
    oneLine(title)
      .trim()
      .replace(/[@#](?=\w)/g, `$&${ZERO_WIDTH_SPACE}`),
    limit,
  );
}

function renderBlock(block: Block, room: Room): string {
  switch (block.type) {
    case 'heading':
      return `### ${renderLine([block.text], room)}`;
    case 'paragraph':
      return renderLine(block.content, room);
    case 'list':
      return shortened(block.items, room.items)
        .map((item, index) => `${block.ordered ? `${index + 1}.` : '-'} ${renderLine(item, room)}`)
        .join('\n');
    case 'preformatted': {
      const text = withoutCommentOpeners(clip(visible(block.text), room.characters));
      const fence = backticksAround(text, 3);
      return `${fence}text\n${text}\n${fence}`;
    }
  }
}

/** Keeps both ends, since the last steps are those nearest the failure. */
function shortened(items: Inline[][], most: number): Inline[][] {
  if (items.length <= most) return items;
  return [...items.slice(0, most / 2), [`… ${items.length - most} more …`], ...items.slice(-most / 2)];
}

function renderLine(content: Inline[], room: Room): string {
  return (
    joinedText(content)
      .map((inline) => renderInline(inline, room))
      // Two code spans that touch would read as one longer delimiter.
      .reduce((line, part) => line + (line.endsWith('`') && part.startsWith('`') ? ' ' : '') + part, '')
      .trim()
      .replace(/^[-+=]/, '\\$&')
      .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
  );
}

/** Neighbouring strings are judged together, or two harmless halves could make an address. */
function joinedText(content: Inline[]): Inline[] {
  const joined: Inline[] = [];
  for (const inline of content) {
    const continues = typeof inline === 'string' && typeof joined.at(-1) === 'string';
    joined.push(continues ? `${joined.pop()}${inline}` : inline);
  }
  return joined;
}

function renderInline(inline: Inline, room: Room): string {
  if (typeof inline === 'string') return plainText(clip(oneLine(inline), room.characters));
  const text = clip(oneLine(inline.text).trim(), room.characters);
  if (text === '') return '';
  switch (inline.type) {
    case 'strong':
      return `**${plainText(text)}**`;
    case 'code':
      return codeSpan(text);
    case 'link': {
      const address = new URL(inline.url).href.replace(/[`\\]/g, encodeURIComponent);
      return inline.text === inline.url ? `<${address}>` : `[${plainText(text)}](<${address}>)`;
    }
  }
}

/** A backslash does not stop a mention or an automatic link. A code span stops everything. */
function plainText(text: string): string {
  return text.replace(/\S+/g, (word) => (ORDINARY_WORD.test(word) && !ACTIVE_WORD.test(word) ? word : codeSpan(word)));
}

function codeSpan(text: string): string {
  const delimiter = backticksAround(text, 1);
  const padding = text.includes('`') ? ' ' : '';
  return `${delimiter}${padding}${withoutCommentOpeners(text)}${padding}${delimiter}`;
}

function backticksAround(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(Math.max(least, ...runs.map((run) => run.length + 1)));
}

/** The marker is an HTML comment, so quoted text may never open one, even as code. */
function withoutCommentOpeners(text: string): string {
  return text.replaceAll('<!--', `<${ZERO_WIDTH_SPACE}!--`);
}
