import fc from 'fast-check';
import { expect, test } from 'vitest';
import { idPrefilter } from '../../../../../src/diagnose/logs/stores/file/id-prefilter.ts';

test('the prefilter finds an id wherever it stands, and not a part of one', () => {
  const ids = fc.array(fc.stringMatching(/^[g-z][\w.:-]{7,40}$/), { minLength: 1 });
  const padding = fc.string({ unit: fc.constantFrom(' ', 'é', '"'), maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(ids, padding, padding, (ids, before, after) => {
      const mayHaveId = idPrefilter(ids);
      expect(ids.every((id) => mayHaveId(before + id.toUpperCase() + after))).toBe(true);
      expect(mayHaveId(before + ids[0].slice(0, 7) + after)).toBe(false);
    }),
    { seed: 1 },
  );
});
