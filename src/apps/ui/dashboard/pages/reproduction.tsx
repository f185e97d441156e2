import type { VNode } from 'preact';
import { type Reproduction, VERDICTS } from '../../../../features/reproduce/result.ts';
import { capitalised, dateTime } from '../../format.ts';
import { Icon } from '../../icon.tsx';
import { Loaded, useResource } from '../api.tsx';
import { PageHeading } from '../page-heading.tsx';
import { ReproductionView, VERDICT_ICONS } from '../reproduction-view.tsx';

export function ReproductionPage({ id }: { id: string }): VNode {
  const attempt = useResource<Reproduction>(`reproductions/${id}`);
  return (
    <>
      <a class="back" href="#/reproduce">
        ← All attempts
      </a>
      <Loaded resource={attempt}>
        {(result) => (
          <>
            <PageHeading title={result.title} lead={dateTime(result.started_at)} />
            <section class="card reproduction">
              <div class="with-icon">
                <Icon name={VERDICT_ICONS[result.verdict]} />
                <h2>{capitalised(VERDICTS[result.verdict].words)}</h2>
              </div>
              <ReproductionView result={result} />
            </section>
          </>
        )}
      </Loaded>
    </>
  );
}
