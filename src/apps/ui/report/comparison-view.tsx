import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Comparison } from '../../../results/report.ts';
import { Files } from './files.ts';
import { Picture } from './picture.tsx';

/** The pictures of a `screenshot` check that did not hold. */
export function ComparisonView({ comparison }: { comparison: Comparison }): VNode {
  const { baseline, actual, difference } = comparison;
  const { picture } = useContext(Files);
  const [before, after] = [baseline && picture(baseline), actual && picture(actual)];
  return (
    <div class="visual">
      <div class="visual-pictures">
        {Object.entries({ Baseline: baseline, Actual: actual, Difference: difference }).map(
          ([label, name]) =>
            name && (
              <div key={label}>
                <p class="label">{label}</p>
                <Picture name={name} caption={label} />
              </div>
            ),
        )}
      </div>
      {before && after && <Slider before={before} after={after} />}
    </div>
  );
}

/** Both pictures have one scale, so that a change of size shows too. */
function Slider({ before, after }: { before: string; after: string }): VNode {
  const [split, setSplit] = useState(50);
  const [widths, setWidths] = useState({ before: 0, after: 0 });
  const widest = Math.max(widths.before, widths.after);
  const layer = (side: keyof typeof widths, source: string, alt: string): VNode => (
    <img
      src={source}
      alt={alt}
      style={{ width: widest ? `${(100 * widths[side]) / widest}%` : undefined }}
      onLoad={({ currentTarget: { naturalWidth } }) => setWidths((known) => ({ ...known, [side]: naturalWidth }))}
    />
  );
  return (
    <div class="slider" style={{ '--split': `${split}%`, '--width': `${widest}px` }}>
      <div class="slider-labels label">
        <span>Baseline</span>
        <span>Actual</span>
      </div>
      <section class="slider-window" aria-label="Baseline and actual, one over the other">
        <input
          type="range"
          aria-label="Divide between baseline and actual"
          aria-valuetext={`${split}% baseline`}
          value={split}
          onInput={({ currentTarget }) => setSplit(currentTarget.valueAsNumber)}
        />
        <div class="slider-layers">
          <div>{layer('after', after, 'Actual, right of the divider')}</div>
          <div class="slider-before">{layer('before', before, 'Baseline, left of the divider')}</div>
        </div>
      </section>
    </div>
  );
}
