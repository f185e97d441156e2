import { parseSentence } from '../../language/parse.ts';
import { isElementAction } from '../../language/types.ts';
import { unfilled } from '../../language/variables.ts';
import { sentenceFor } from '../../language/write.ts';
import { labelOf } from '../../matching/element-label.ts';
import type { StepResult } from '../../results/report.ts';
import { escapeRegExp, quote } from '../../shared/text.ts';
import type { StepHealer, Substitution } from './step-healer.ts';

/** How a step's targets were found, for the report. */
export function resolutionOf(
  healer: StepHealer,
  sentence: string,
): Pick<StepResult, 'resolved_by' | 'healed' | 'heals' | 'reworded'> {
  const { generalise } = healer.settings;
  // An element is found twice if the page redraws it before the click.
  const substitutions = [...new Map(healer.substitutions.map((one) => [one.element.action, one])).values()];
  if (substitutions.length === 0) return { resolved_by: healer.resolvedBy, healed: false };
  const heals = substitutions.map(({ element, before, evidence }) => ({
    old: before ?? element.action.target.phrase,
    new: labelOf(element),
    evidence,
  }));
  const reworded = substitutions.reduce<string | undefined>(
    (text, one) => text && reword(text, one, generalise),
    sentence,
  );
  return { resolved_by: healer.resolvedBy, healed: true, heals, reworded };
}

/** The sentence with the element's present name. Nothing, when that name would not find it either. */
function reword(
  sentence: string,
  { element, isPartOfPlan }: Substitution,
  generalise: (text: string) => string,
): string | undefined {
  if (isPartOfPlan) return undefined;
  const { action, snapshot } = element;
  const isPlaced = action.target.readings.some(({ scope, ordinal }) => scope?.kind || scope?.literal || ordinal);
  if (
    !/[\p{L}\p{N}]/u.test(element.name) ||
    element.name.length > 100 ||
    (snapshot?.shared.includes('name') && !isPlaced)
  )
    return undefined;
  // The name is a page's text: it must not turn into a variable, or end its quotes and go on as a sentence.
  const name = generalise(element.name.replaceAll('${', '$$${'));
  if (name.includes('[redacted]') || (/['’]/.test(name) && /["”]/.test(name))) return undefined;
  const readings = action.target.readings.filter(({ scope, ordinal }) => Boolean(scope || ordinal) === isPlaced);
  const old = (readings.find(({ kind, literal, name: words }) => words && (kind || literal)) ?? readings[0])?.name;
  const spelled = new RegExp(
    `(?<![\\p{L}\\p{N}])['"‘“]?${escapeRegExp(generalise(old ?? '\n'))}['"’”]?(?![\\p{L}\\p{N}])`,
    'gu',
  );
  const clauses = parseSentence(sentence, unfilled);
  const [own] =
    (clauses?.length === 1 ? clauses[0]?.options : undefined)
      ?.filter(isElementAction)
      .filter(({ type }) => type === action.type) ?? [];
  const isOnce = clauses && sentence.match(spelled)?.length === 1 && !action.target.phrase.startsWith('a field for');
  const rewritten = isOnce ? sentence.replace(spelled, () => quote(name)) : undefined;
  const findsIt = (text: string): boolean =>
    parseSentence(text, unfilled)?.some(({ options }) =>
      options
        .filter(isElementAction)
        .some(({ target }) => target.readings.some((reading) => reading.name === name.replaceAll('$${', '${'))),
    ) ?? false;
  const whole =
    !isPlaced && (own || !clauses) && !clauses?.[0]?.optional ? sentenceFor(own ?? action, quote(name)) : undefined;
  return [rewritten, whole].find((text) => text !== undefined && findsIt(text));
}
