import type { VNode } from 'preact';
import { describeWrite } from '../../../results/proof-text.ts';
import type { Proof } from '../../../results/report.ts';
import { Notice } from '../parts.tsx';

/** What came of replaying a case with its writes failing. */
export function ProofView({ proof }: { proof: Proof }): VNode {
  const { outcome, reason, suggestion } = proof;
  const when = `when ${describeWrite(proof)} fails.`;
  const [tone, verdict] = (
    {
      weak: ['flaky', `This case still passes ${when}`],
      noticed: ['passed', `This case notices ${when}`],
      unknown: ['skipped', `Could not tell what this case does ${when}`],
    } as const
  )[outcome];
  return (
    <Notice tone={tone}>
      <p>{verdict}</p>
      {suggestion && <p>To catch that, add to its steps:</p>}
      {suggestion?.map((step) => (
        <p key={step}>
          <code>- {step}</code>
        </p>
      ))}
      {reason && <p>{reason}</p>}
    </Notice>
  );
}
