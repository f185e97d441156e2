import { columns, percent } from '../print.ts';

export interface Control {
  markup: string;
  sentence: string | undefined;
  /** Resolved afresh, the sentence found this very control. */
  isFound: boolean;
}

export interface Screen {
  url: string;
  controls: Control[];
  describeMs: number;
}

export interface Survey {
  label: string;
  screens: Screen[];
}

export const REQUIRED = { found: 0.99, withoutSelector: 0.9 };

const isWithoutSelector = ({ isFound, sentence = '' }: Control): boolean => isFound && !/\b(css|xpath)=/.test(sentence);
const isByNumber = ({ sentence = '' }: Control): boolean =>
  /\bthe (first|second|third|\w+th|\d+\w\w|last) /.test(sentence);

export function sharesOf({ screens }: Survey): typeof REQUIRED {
  const controls = screens.flatMap((screen) => screen.controls);
  const share = (test: (control: Control) => boolean): number => controls.filter(test).length / controls.length;
  return { found: share(({ isFound }) => isFound), withoutSelector: share(isWithoutSelector) };
}

/** A line for each control that got no sentence that finds it, or only one with a selector. */
export function shortfalls({ label, screens }: Survey): string[] {
  const lines = screens
    .flatMap(({ controls }) => controls)
    .filter((control) => !isWithoutSelector(control))
    .map(
      ({ isFound, sentence = 'no sentence', markup }) =>
        `${isFound ? 'selector' : 'not found'} (${label}): ${sentence}\n  ${markup.replace(/\s+/g, ' ')}`,
    );
  return [...new Set(lines)];
}

export function surveyTable(surveys: Survey[]): string {
  const controlsOf = ({ screens }: Survey): Control[] => screens.flatMap(({ controls }) => controls);
  const share = (test: (control: Control) => boolean) => (survey: Survey) =>
    percent(controlsOf(survey).filter(test).length, controlsOf(survey).length);
  return columns(surveys, {
    screens: ({ screens }) => screens.length,
    controls: (survey) => controlsOf(survey).length,
    'found again': share(({ isFound }) => isFound),
    'without css=': share(isWithoutSelector),
    'by an ordinal': share(isByNumber),
    'slowest screen, s': ({ screens }) =>
      (Math.max(0, ...screens.map(({ describeMs }) => describeMs)) / 1000).toFixed(1),
  });
}
