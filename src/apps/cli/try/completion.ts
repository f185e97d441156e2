import { literal } from '../../../language/variables.ts';
import { quotation } from '../../../language/write.ts';
import { printable } from '../../../shared/printable.ts';

const VERBS =
  'Check,Choose,Clear,Click,Double-click,Drag,Expect,Go back,Hover over,Open,Press,Reload,Right-click,Scroll to,Search for,Select,Type,Uncheck,Upload,Wait for';
const LONGEST_NAME = 100;

export interface Vocabulary {
  /** Of the page's controls and options. */
  names: string[];
  /** Own sentences, with their parameters in braces. */
  own: string[];
  commands: string[];
}

/** What the end of the line could become, and that end, as `readline` wants them. */
export function completions(line: string, { names, own, commands }: Vocabulary): [string[], string] {
  const startsWith = (text: string, start: string): boolean => text.toLowerCase().startsWith(start.toLowerCase());
  const openings = line.startsWith(':')
    ? commands.map((command) => `${command} `)
    : [...VERBS.split(',').map((verb) => `${verb} `), ...own.map((text) => text.replace(/['"]?\{.*/, ''))];
  const longer = [...new Set(openings)].filter((text) => startsWith(text, line) && text.length > line.length);
  const safe = names.filter((name) => name.length <= LONGEST_NAME && printable(name) === name).map(literal);
  // A name may have spaces, so the longest end of the line that starts one is taken.
  const ends = line.startsWith(':') ? [] : [...line.matchAll(/\s+/g)].map(({ 0: gap, index }) => index + gap.length);
  for (const at of ends) {
    const end = line.slice(at);
    const fitting = safe.filter((name) => startsWith(name, end.replace(/^['"]/, ''))).map(quotation);
    if (fitting.length === 0) continue;
    return longer.length > 0 ? [[...longer, ...fitting.map((name) => line.slice(0, at) + name)], line] : [fitting, end];
  }
  return [longer, line];
}
