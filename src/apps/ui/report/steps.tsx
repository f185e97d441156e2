import type { VNode } from 'preact';
import { describeElements } from '../../../results/failure-text.ts';
import type { AssertionResult, StepResult } from '../../../results/report.ts';
import { duration } from '../format.ts';
import { Icon } from '../icon.tsx';
import { Badge, Facts } from '../parts.tsx';
import { Picture } from './picture.tsx';

const RESOLVERS: Record<StepResult['resolved_by'], string | undefined> = {
  page: undefined,
  memory: 'from memory',
  model: 'by the model',
  vision: 'by the model, from a screenshot',
};

export function Steps({ steps, assertions }: { steps: StepResult[]; assertions: AssertionResult[] }): VNode {
  const longest = Math.max(1, ...steps.map(({ duration_ms }) => duration_ms));
  return (
    <ol class="steps">
      {steps.map((step) => (
        <li key={step.id} class={`step is-${step.status}`}>
          <Icon name={step.status} label={step.status} />
          <div class="step-text">
            {step.text} {step.healed && <Badge tone="healed">healed</Badge>}{' '}
            {RESOLVERS[step.resolved_by] && <Badge>{RESOLVERS[step.resolved_by]}</Badge>}
            {Boolean(step.elements?.length) && <p class="muted small">Acted on {describeElements(step.elements)}</p>}
            {step.notes?.map((note) => (
              <p key={note} class="muted small">
                {note}
              </p>
            ))}
            {step.healed && <HealFacts step={step} />}
          </div>
          {step.screenshot && <Picture name={step.screenshot} caption={`After: ${step.text}`} />}
          {step.status !== 'skipped' && (
            <>
              <span class="meter" aria-hidden="true">
                <span style={{ width: `${(100 * step.duration_ms) / longest}%` }} />
              </span>
              <span class="time">{duration(step.duration_ms)}</span>
            </>
          )}
        </li>
      ))}
      {assertions.map(({ id, text, status, quote }) => (
        <li key={`check ${id}`} class={`step is-${status}`}>
          <Icon name={status} label={status} />
          <div class="step-text">
            <span class="muted">Check: </span>
            {text}
            {quote && <p class="muted small">Judged by a model, from the page's words “{quote}”</p>}
          </div>
        </li>
      ))}
    </ol>
  );
}

export function HealFacts({ step: { heals = [], reworded, updated } }: { step: StepResult }): VNode {
  return (
    <div class="heal">
      {heals.map((heal) => (
        <Facts key={heal} facts={{ Was: heal.old, Now: heal.new, Evidence: heal.evidence.join(', ') }} />
      ))}
      <Facts facts={{ [updated ? 'Suite now says' : 'Reworded']: reworded && <strong>{reworded}</strong> }} />
    </div>
  );
}
