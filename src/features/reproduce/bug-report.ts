// Reads the usual bug-report templates. Pure.
import { Marked } from 'marked';
import { clip } from '../../shared/text.ts';
import { replaceUnquoted } from './quotes.ts';

export interface BugReport {
  title: string;
  /** The first address that the report gives for the app. */
  url: string | undefined;
  steps: string[];
  expected: string;
  actual: string;
  /** What follows the steps under no heading. */
  afterSteps: string;
  description: string;
  /** What the report says must hold beforehand, and where it was seen. */
  preconditions: string;
  environment: string;
  /** All of it, without the template's comments. */
  text: string;
}

type Part = 'steps' | 'expected' | 'actual' | 'url' | 'preconditions' | 'environment' | 'description' | 'other';

/** The first that fits a heading wins. */
const HEADINGS: [Part, RegExp][] = [
  [
    'steps',
    /^((the )?(steps|how)( (do|can) (we|i|you))?( to)?( (reproduce|repro|replicate|recreate)\b.*)?|to reproduce|repro(duction|duce)?( steps)?|str|what (did you do|i did)|test steps)$/,
  ],
  [
    'expected',
    /^((the )?(expected|desired|correct)( \w+){0,2}|expectations?|er|what is the expected.*|what (did|do|would) you expect.*|what (i|you) expected.*|what (should|was supposed to) (happen|have happened).*|should)$/,
  ],
  [
    'actual',
    /^((the )?(actual|current|observed)( (behaviou?r|results?|outcome|output))?|what (actually )?(happened|happens|went wrong)( instead)?|what (did you|do you|i) (see|saw|got|get)( instead)?|what is the (current|actual).*|ar|results?|got|instead)$/,
  ],
  [
    'url',
    /^((page|site|app|affected|target|preview|staging|deployment) )?(url|link|address|page|site|where)( .{0,30})?$/,
  ],
  ['preconditions', /^(pre-?conditions?|pre-?requisites?|given|set-?up)$/],
  [
    'environment',
    /^(environment|browsers?|devices?|os|platform|desktop|smartphone|(app |browser )?version|what browsers?.*|frequency)( .{0,50})?$/,
  ],
  ['description', /^(describe the (bug|problem|issue)|(bug )?description|summary|problem|title)$/],
  [
    'other',
    /^(screenshots?|additional (context|information)|notes?|(relevant )?logs?( output)?|severity|priority|workaround|impact|attachments?)$/,
  ],
];

/** Pasted logs may be far longer. Cutting them bounds the work, and a step of this length is refused anyway. */
const LONGEST_LINE = 600;
const LONGEST_PART = 4000;
const ITEM = /^\s*(?:(?:step )?\d{1,3}[.):]|[-*+•](?: \[[ x]\])?)\s+(.*)$/is;
const NUMBERED = /^\s*(?:step )?\d{1,3}[.):]\s/i;
export const ADDRESS = /https?:\/\/[^\s<>"'`)\]]*[^\s<>"'`)\].,;:!?]/gi;

const off = (): undefined => undefined;
/** Finds code blocks and `#` headings only. Reporters also write lists and tables in plain text and in Jira's markup. */
const markdown = new Marked({
  tokenizer: { list: off, table: off, blockquote: off, html: off, def: off, lheading: off },
});

export function readBugReport(written: string): BugReport {
  const text = tidied(written);
  const parts = partsOf(text);
  const of = (part: Part): string[] => parts.get(part) ?? [];
  const prose = (lines: string[]): string => clip(lines.join('\n').trim(), LONGEST_PART);
  // With no heading of their own, the steps are the first list in the description.
  const partWithSteps = (['steps', 'description', 'actual'] as const).find((part) =>
    of(part).some((line) => (part === 'steps' ? line.trim() : ITEM.test(line))),
  );
  const { before, items: steps, after } = listIn(partWithSteps ? of(partWithSteps) : []);
  const description = partWithSteps === 'description' ? before : of('description');
  const title = description.find((line) => line.trim())?.replace(/^#+\s*|\*\*/g, '');
  return {
    title: title?.trim() ?? 'Bug report',
    url: prose([...of('url'), ...steps, ...of('environment'), ...of('preconditions'), ...description]).match(
      ADDRESS,
    )?.[0],
    steps,
    expected: prose(of('expected')),
    actual: prose(partWithSteps === 'actual' ? [...before, ...after] : of('actual')),
    afterSteps: partWithSteps === 'actual' ? '' : prose(after),
    description: prose(description),
    preconditions: prose(of('preconditions')),
    environment: prose(of('environment')),
    text,
  };
}

function tidied(written: string): string {
  const lines = written
    .normalize()
    .split(/\r\n?|\n/)
    .map((line) => clip(line.trimEnd(), LONGEST_LINE));
  const clutter = /<!--[\s\S]*?(?:-->|(?![\s\S]))|!\[[^[\]\n]*\]\([^()\n]*\)|<img\b[^<>\n]*>|^_No response_$/;
  const bare = replaceUnquoted(lines.join('\n'), clutter, () => '');
  return (
    replaceUnquoted(bare, /\{\{[^{}\n]+\}\}/, (code) => `\`${code.slice(2, -2)}\``)
      .replace(/\n{3,}/g, '\n\n')
      .replace(/«\s?|\s?»|„/g, '"')
      // A test case's table of numbered actions.
      .replace(/^\|[^|\n]*\| *(action|step)s? *\|\n[|: -]+$/gim, 'Steps:')
      .replace(/^\| *(\d{1,3})\.? *\|([^|\n]+)\| *$/gm, '$1.$2')
      // Jira numbers a list with "#", which in Markdown is a title and so stands alone.
      .replace(/^ ?# .*(\n ?# .*)+/gm, (list) => list.replace(/^ ?#/gm, '1.'))
      .replace(/(?<=\S) (?:[/|] )?(?=\*{0,2}(?:expected|actual)(?: \w+)?\*{0,2}:)/gi, (gap, at: number, all: string) =>
        /(^|\n)\W*(\d*\W|h\d\.)?$/.test(all.slice(Math.max(0, at - 8), at)) ? gap : '\n',
      )
  );
}

function partsOf(text: string): Map<Part, string[]> {
  const parts = new Map<Part, string[]>();
  let part: Part = 'description';
  for (const { line, block } of markdownLines(text)) {
    const heading = block === 'code' ? undefined : headingOf(line);
    // "- Address: 1 High Street" in a list of steps is one of them.
    const isStep: boolean = part === 'steps' && heading?.part === 'url' && /^\s/.test(line);
    // A remark between two steps does not end them.
    if (part === 'steps' && heading?.part === 'other' && heading.rest && ITEM.test(line)) continue;
    const isTitle: boolean = parts.size === 0 && heading === undefined;
    if (heading && !isStep) part = heading.part;
    else if (block === 'heading' && /^#+\s/.test(line) && !isTitle && part !== 'description') part = 'other';
    const lines = parts.get(part) ?? [];
    lines.push(heading && !isStep ? heading.rest : line);
    parts.set(part, lines);
  }
  return parts;
}

/** Each line with the type of Markdown block that it is in, such as `code` or `heading`. */
function markdownLines(text: string): { line: string; block: string }[] {
  const lines = text.split('\n');
  // Without indentation, a code block under a list item is found like any other.
  const flat = lines.map((line) => line.trimStart()).join('\n');
  const blocks: string[] = [];
  let start = 0;
  for (const { type, raw } of new markdown.Lexer(markdown.defaults).blockTokens(flat)) {
    const own = raw.split('\n');
    for (const [index, line] of own.entries()) if (line) blocks[start + index] = type;
    start += own.length - 1;
  }
  return lines.map((line, index) => ({ line, block: blocks[index] ?? 'space' }));
}

/** A line such as "### Expected behaviour", "**Steps**" or "Actual: it fails". */
function headingOf(line: string): { part: Part; rest: string } | undefined {
  const bare = line.replace(/^[\s>]*(#{1,6}\s+|h\d\.\s+|[-*]\s+|\d+\.\s+(?=\**(expected|actual)))?/i, '');
  const [, label = bare, rest = ''] =
    /^([^:?]{1,80})[:?](?!\/\/)[*_]*\s*(.*)$/.exec(bare) ?? /^\*\*([^*]{1,80})\*\*\s*(.*)$/.exec(bare) ?? [];
  const words = label
    .slice(0, 100)
    .toLowerCase()
    .replace(/\(.*|[^\p{L}\s-]/gu, '')
    .trim();
  const [part] = HEADINGS.find(([, pattern]) => pattern.test(words)) ?? [];
  // With no colon or markup, only the plainest words make a heading.
  const isMarked =
    label !== bare || /^\s*(#|h\d\.|[*_]{1,2}\w)/.test(line) || /^(steps|expected|actual|to reproduce)/.test(words);
  return part && isMarked ? { part, rest } : undefined;
}

/** A list's items and the lines around it. With no list, each line, or each part between arrows, is an item. */
function listIn(all: string[]): { before: string[]; items: string[]; after: string[] } {
  const lines = all.flatMap((line) =>
    /^\s*1[.)]\s.*\s2[.)]\s/.test(line) ? line.split(/\s(?=\d{1,2}[.)]\s)/) : [line],
  );
  const isItem = lines.some((line) => NUMBERED.test(line)) ? NUMBERED : ITEM;
  const first = lines.findIndex((line) => isItem.test(line));
  const isText = (line: string): boolean => line.trim() !== '' && !/^\s*(```|~~~|---)/.test(line);
  if (first < 0)
    return {
      before: [],
      items: lines
        .filter(isText)
        .flatMap((line) => line.split(/ (?:->|=>|→) /))
        .map((line) => line.trim()),
      after: [],
    };

  const last = lines.findLastIndex((line) => isItem.test(line));
  const beyond = lines.findIndex((line, index) => index > last && !/^\s+\S/.test(line));
  const end = beyond < 0 ? lines.length : beyond;
  const items: string[] = [];
  for (const line of lines.slice(first, end).filter(isText))
    items.push(ITEM.exec(line)?.[1] ?? `${items.pop()} ${line.trim()}`);
  return {
    before: lines.slice(0, first),
    items: items.map((item) => clip(item.trim(), LONGEST_LINE)),
    after: lines.slice(end),
  };
}
