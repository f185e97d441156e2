import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from '../../src/shared/redact.ts';
import { ENCODINGS } from '../support/encodings.ts';

test('a secret is redacted in each of its encodings', () => {
  const secret = fc
    .string({ minLength: 8, unit: fc.constantFrom(...'abXY09 +&"\'<\\/%=é€.*') })
    .filter((text) => text.trim() === text);
  fc.assert(
    fc.property(secret, (value) => {
      const redactor = new Redactor();
      redactor.add(value);
      for (const encode of Object.values(ENCODINGS)) {
        const result = redactor.text(`«${encode(value)}»`);
        expect(result).toContain('[redacted]');
        expect(result).not.toContain(encode(value));
      }
    }),
    { seed: 7, numRuns: 100 },
  );
});
