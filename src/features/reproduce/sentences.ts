// Rewrites a reporter's steps as sentences of a suite. Pure.
import { quote } from '../../shared/text.ts';
import type { BugReport } from './bug-report.ts';
import { replaceUnquoted } from './quotes.ts';

export const MOST_STEPS = 50;

const PAST: Record<string, string> = {
  went: 'go',
  chose: 'choose',
  typed: 'type',
  navigated: 'navigate',
  logged: 'log',
  tapped: 'tap',
  dragged: 'drag',
  submitted: 'submit',
  closed: 'close',
  toggled: 'toggle',
  left: 'leave',
  browsed: 'browse',
  wrote: 'write',
};
const REGULAR_PAST =
  /^(click|open|visit|enter|press|select|check|uncheck|tick|fill|add|scroll|hover|search|reload|refresh|clear|sign|pick|wait)ed\b/i;
/** A last step that only tells the reader to look. */
const LOOKING =
  /^(?:you(?:'ll| will)? )?(see|observe|notice|note|look at|watch|check (?:that|whether|if|the (?:console|result|total|page|network))|verify|expect|open (?:the )?(?:browser )?(?:console|dev ?tools)|boom|error\b|the |it |an? |nothing )/i;

const ONLY_LOOKING = /^(see|observe|notice|look at)( the)? (error|bug|issue|problem|result|page)s?\.?$/i;

/** Turns Markdown's code spans and bold text into quoted text, and its links into their addresses. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/\[([^\]\n]*)\]\((https?:[^)\s]*)\)/g, '$2')
    .replace(/<(https?:[^>\s]*)>/g, '$1')
    .replace(
      /'[^'\n]*'(?![\p{L}\p{N}])|"[^"\n]*"|(`+)([^`\n]+)\1|\*\*([^*\n]+)\*\*/gu,
      (whole, _ticks, code?: string, bold?: string) => {
        const words = code ?? bold;
        return words === undefined ? whole : /^(["']).*\1$/.test(words) ? words : quote(words);
      },
    );
}

/** Moves what the last steps only observe to the expected and actual results, and makes commands of the rest. */
export function withSentences(report: BugReport): BugReport {
  if (report.steps.length > MOST_STEPS) return report;
  const steps = report.steps.map(asCommand).filter(Boolean);
  const observations = [report.afterSteps];
  while (LOOKING.test(steps.at(-1) ?? '')) observations.unshift(steps.pop() as string);
  const clauses = observations.flatMap((text) =>
    text.split(
      /(?<=[.!]) (?=\p{Lu}|(?:it |i )?(?:should|expected)\b)|,? (?=(?:but )?(?:it |I )?(?:should|expected)\b(?<=, .{0,20}|but .{0,20}))|,? but (?!it should)/u,
    ),
  );
  const isExpectation = (clause: string): boolean =>
    /^(verify|expect|check that)\b|\b(should|expected)\b/i.test(clause);
  const observed = clauses
    .filter((clause) => !isExpectation(clause) && !ONLY_LOOKING.test(clause.trim()))
    .join('\n')
    .trim();
  return {
    ...report,
    steps,
    expected: report.expected || clauses.filter(isExpectation).join('\n'),
    actual: report.actual || observed || (isExpectation(report.description) ? '' : report.description),
  };
}

function asCommand(step: string): string {
  const command = replaceUnquoted(plainText(step), /\s+/, () => ' ')
    .replace(/^((then|next|now|first|finally|and|i|we|user|the user),? )+/i, '')
    .replace(/^\w+/, present)
    .replace(/(?<=(?:,| and| then) )(?:I )?\w+(?= )/g, (words, at: number, all: string) =>
      isQuoted(all.slice(0, at)) ? words : present(words.replace(/^I /, '')),
    )
    .replace(/^wait (a (few|couple of) seconds|a (moment|bit|second)|briefly)\.?$/i, 'Wait for the page to load')
    .replace(/^((?:open|go|visit|navigate)\b.*) \((https?:\S+|\/\S*)\)\.?$/i, '$1 at $2')
    .replace(/^(?=(?:(?:ctrl|cmd) ?\+ ?)?f5\.?$)/i, 'Press ')
    .replace(/ in (a|the|your|any) (new |fresh |private )?(browser|tab|window)\.?$/i, '')
    .trim();
  return command.charAt(0).toUpperCase() + command.slice(1);
}

function present(verb: string): string {
  return Object.hasOwn(PAST, verb.toLowerCase())
    ? (PAST[verb.toLowerCase()] as string)
    : verb.replace(REGULAR_PAST, '$1');
}

/** Whether the text ends inside quotes. */
function isQuoted(text: string): boolean {
  return (text.match(/["“”]|(?<!\p{L})['‘]|['’](?!\p{L})/gu)?.length ?? 0) % 2 === 1;
}
