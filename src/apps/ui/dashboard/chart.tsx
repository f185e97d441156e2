import type { VNode } from 'preact';
import type { ListedRun } from '../../dashboard/routes/history.ts';
import { dateTime } from '../format.ts';
import type { Tone } from '../parts.tsx';

interface Props {
  title: string;
  /** Oldest first. */
  runs: ListedRun[];
  measure: (run: ListedRun) => number;
  format: (value: number) => string;
  toneOf?: (run: ListedRun) => Tone;
  /** The scale reaches at least this. */
  leastTop?: number;
}

const HEIGHT = 64;
const FEWEST_SLOTS = 16;

/** One bar for each run, from zero. The table below it has the same numbers as text. */
export function Chart({ title, runs, measure, format, toneOf, leastTop = 1 }: Props): VNode {
  const values = runs.map(measure);
  const top = Math.max(leastTop, ...values);
  const slot = 100 / Math.max(FEWEST_SLOTS, runs.length);
  const range = `from ${format(Math.min(...values))} to ${format(Math.max(...values))}`;
  return (
    <figure class="card chart">
      <figcaption>
        <span class="label">{title}</span>
        <p>
          <strong>{format(values.at(-1) ?? 0)}</strong> <span class="muted small">in the latest run</span>
        </p>
      </figcaption>
      <span class="scale">{format(top)}</span>
      <svg width="100%" height={HEIGHT} role="img" aria-label={`${title} of each run, ${range}`}>
        {runs.map((run, index) => {
          const value = measure(run);
          const height = Math.max(2, (HEIGHT * value) / top);
          return (
            <rect
              key={run.id}
              class={toneOf && `tone-${toneOf(run)}`}
              x={`${100 - slot * (runs.length - index - 0.25)}%`}
              y={HEIGHT - height}
              width={`${slot * 0.75}%`}
              height={height}
              rx="2"
            >
              <title>{`${dateTime(run.started_at)}: ${format(value)}`}</title>
            </rect>
          );
        })}
      </svg>
      <p class="axis">
        <span>{runs.length > 1 ? `Last ${runs.length} runs` : 'One run'}</span>
        <span>{dateTime(runs.at(-1)?.started_at ?? '')}</span>
      </p>
    </figure>
  );
}
