import { columns, percent } from '../print.ts';

const REQUIRED_WITHOUT_SELECTOR = 0.9;

export interface Result {
  label: string;
  /** Whether each replayed green, and left the app as the person did. */
  recordings: boolean[];
  intentions: number;
  sentences: string[];
  /** The password is in the suite, or was printed. */
  hasPassword: boolean;
  notes: string[];
}

function withoutSelector({ sentences }: Result): number {
  return sentences.filter((sentence) => !sentence.includes('css=')).length;
}

/** Prints the figures, and returns whether they meet the aim. */
export function printResults(results: Result[]): boolean {
  const total: Result = {
    label: 'total',
    recordings: results.flatMap(({ recordings }) => recordings),
    intentions: results.reduce((sum, { intentions }) => sum + intentions, 0),
    sentences: results.flatMap(({ sentences }) => sentences),
    hasPassword: results.some(({ hasPassword }) => hasPassword),
    notes: results.flatMap(({ notes }) => notes),
  };
  const table = columns([...results, total], {
    'replay right': ({ recordings }) => `${recordings.filter(Boolean).length} of ${recordings.length}`,
    intentions: ({ intentions }) => intentions,
    sentences: ({ sentences }) => sentences.length,
    'per intention': ({ sentences, intentions }) => (sentences.length / intentions).toFixed(2),
    'without css=': (result) => percent(withoutSelector(result), result.sentences.length),
    'password written': ({ hasPassword }) => (hasPassword ? 'yes' : 'no'),
  });
  const isPlain = results.every(
    (result) => withoutSelector(result) >= REQUIRED_WITHOUT_SELECTOR * result.sentences.length,
  );
  const isMet = isPlain && total.recordings.every(Boolean) && !total.hasPassword;
  const aim = `every recording replays right, ${REQUIRED_WITHOUT_SELECTOR * 100}% without css=, and no password written`;
  console.log([...total.notes, table, `${isMet ? 'Met' : 'Missed'}: ${aim}.`].join('\n\n'));
  return isMet;
}
