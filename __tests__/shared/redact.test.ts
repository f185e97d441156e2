import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from '../../src/shared/redact.ts';
import { ENCODINGS } from '../support/encodings.ts';

const SEEDED = { seed: 7, numRuns: 100 };
const textOf = (characters, minLength) => fc.string({ minLength, unit: fc.constantFrom(...characters) });
const awkward = textOf('abXY09 \n+-&#;"\'<\\/%=é€😀İ.*', 8).filter((text) => text.trim() === text);
const tokenOf = (length, seed = '') =>
  createHash('shake256', { outputLength: length }).update(seed).digest('base64').replace(/\+/g, '7').slice(0, length);

function redacting(...secrets) {
  const redactor = new Redactor();
  for (const secret of secrets) redactor.add(secret);
  return (text) => redactor.text(text);
}

test('a secret is redacted in each of its encodings', () => {
  fc.assert(
    fc.property(awkward, (value) => {
      const redact = redacting(value);
      for (const encode of Object.values(ENCODINGS)) {
        const result = redact(`«${encode(value)}»`);
        expect(result).toContain('[redacted]');
        expect(result).not.toContain(encode(value));
      }
    }),
    SEEDED,
  );
});

test('escapes inside escapes hide nothing, and the text around a secret stays as it was written', () => {
  const escapes = fc.array(fc.constantFrom(ENCODINGS.json, ENCODINGS.url, ENCODINGS.html), { maxLength: 4 });
  fc.assert(
    fc.property(textOf('abXY09 \n&"\'<\\/=é€😀', 4), escapes, (inner, levels) => {
      const secret = `k${inner}z`;
      const encoded = (text) => levels.reduce((rest, encode) => encode(rest), text);
      expect(redacting(secret)(encoded(`"q" (${secret}) <&>`))).toBe(
        `${encoded('"q" (')}[redacted]${encoded(') <&>')}`,
      );
    }),
    SEEDED,
  );
});

test('a number is redacted however it and the page group its digits', () => {
  const gaps = fc.array(fc.constantFrom('', '', ' ', '-', '\u00a0', ' – '), { minLength: 19, maxLength: 19 });
  fc.assert(
    fc.property(fc.stringMatching(/^\d{6,19}$/), gaps, gaps, (digits, given, shown) => {
      const grouped = (between) => [...digits].map((digit, at) => (at ? between[at] : '') + digit).join('');
      expect(redacting(grouped(given))(`Card ${grouped(shown)}.`)).toBe('Card [redacted].');
    }),
    SEEDED,
  );
});

test('any long piece of a token is redacted, and so is a short one where the text was cut', () => {
  fc.assert(
    fc.property(fc.string(), fc.nat(150), fc.integer({ min: 32, max: 50 }), (seed, start, length) => {
      const token = tokenOf(200, seed);
      const redact = redacting(token);
      expect(redact(`key: ${token.slice(start, start + length)}!`)).toBe('key: [redacted]!');
      expect(redact(`${token.slice(0, 12)}…${token.slice(-12)}`)).toBe('[redacted]…[redacted]');
    }),
    { ...SEEDED, numRuns: 40 },
  );
});

test('redacting twice changes nothing more', () => {
  fc.assert(
    fc.property(fc.oneof(awkward, fc.constantFrom('dact', 'redacted', 'e')), (secret) => {
      const redact = redacting(secret);
      const once = redact(`(${secret}) (${encodeURIComponent(secret)})`);
      expect(redact(once)).toBe(once);
    }),
    SEEDED,
  );
});

test.each([
  ['a token', tokenOf(60_000)],
  ['one letter repeated', 'x'.repeat(40_000)],
  ['a key with line breaks', `-----BEGIN KEY-----\n${tokenOf(1600).replace(/.{64}/g, '$&\n')}-----END KEY-----`],
])('a very long secret is redacted whole: %s', (_, secret) => {
  const redact = redacting(secret);
  for (const shown of [secret, ENCODINGS.json(secret), ENCODINGS.hex(secret), secret.replaceAll('\n', ' ')])
    expect(redact(`(${shown})`)).toMatch(/^\(-*\[redacted\]-*\)$/);
});

test.each([
  ['test', 'a late start'],
  ['12', 'order 4123 of 1-2'],
  ['310309', 'due 2031-03-09'],
  ['ada.lovelace@example.com', 'write to bob@example.com'],
  ['the quick delivery option', 'Choose a quick delivery'],
  ['https://shop-4f9a81c2d7e6.example.com/hooks/Zx81', 'https://shop-4f9a81c2d7e6.example.com/cart'],
])('the secret %j leaves %j alone', (secret, text) => {
  expect(redacting(secret)(text)).toBe(text);
});
