import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ListedHeal } from '../../../dashboard/routes/heals.ts';
import { dateTime } from '../../format.ts';
import { Empty, Notice } from '../../parts.tsx';
import { HealFacts } from '../../report/steps.tsx';
import { ErrorMessage, Loaded, usePost, useResource } from '../api.tsx';
import { PageHeading } from '../page-heading.tsx';

export function HealsPage(): VNode {
  const heals = useResource<ListedHeal[]>('heals');
  const { post, error } = usePost();
  const [written, setWritten] = useState<ListedHeal>();
  async function write(heal: ListedHeal): Promise<void> {
    const isWritten = await post('heals', { file: heal.file, case: heal.case, step: heal.step.id });
    await heals.reload();
    setWritten(isWritten ? heal : undefined);
  }
  return (
    <>
      <PageHeading title="Heals" lead="Steps that passed although the page no longer matches their words." />
      <ErrorMessage error={error} />
      {written && (
        <Notice tone="passed">
          <p role="status">
            <code>{`${written.written_in}:${written.step.line}`}</code> now says: {written.step.reworded}
          </p>
        </Notice>
      )}
      <Loaded resource={heals}>
        {(listed) =>
          listed.length === 0 ? (
            <Empty icon="healed" title="No heals to review">
              When a step finds its target under a new name, the evidence and a reworded sentence appear here.
            </Empty>
          ) : (
            <ul class="card rows">
              {listed.map((heal) => (
                <HealRow key={`${heal.file} ${heal.case} ${heal.step.id}`} heal={heal} onWrite={() => write(heal)} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </>
  );
}

function HealRow({
  heal: { written_in: file, title, run, step },
  onWrite,
}: {
  heal: ListedHeal;
  onWrite: () => void;
}): VNode {
  return (
    <li class="row wrapping heal-row">
      <div class="row-text">
        <h2>{step.text}</h2>
        <p class="muted small">
          {title} · <code>{`${file}:${step.line}`}</code> · <a href={`#/runs/${run.id}`}>{dateTime(run.started_at)}</a>
        </p>
        <HealFacts step={step} />
      </div>
      {step.reworded ? (
        <button
          type="button"
          class="button primary"
          aria-label={`Update the suite: ${step.reworded}`}
          onClick={onWrite}
        >
          Update the suite
        </button>
      ) : (
        <p class="muted small">No sentence would find just that element.</p>
      )}
    </li>
  );
}
