import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from '../../src/shared/redact.ts';
import { html, runSuite } from '../support/suite.ts';

const ENCODINGS = {
  plain: (text) => text,
  url: encodeURIComponent,
  twice: (text) => encodeURIComponent(encodeURIComponent(text)),
  form: (text) => new URLSearchParams({ a: text }).toString().slice(2),
  json: (text) => JSON.stringify(text).slice(1, -1),
  html: (text) =>
    text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;').replaceAll("'", '&#39;'),
  hex: (text) => Buffer.from(text).toString('hex'),
  base64: (text) => Buffer.from(text).toString('base64'),
  basicAuth: (text) => Buffer.from(`user:${text}`).toString('base64'),
};

test('a secret is redacted in each of its encodings', () => {
  const secret = fc
    .string({ minLength: 8, unit: fc.constantFrom(...'abXY09 +&"\'<\\/%=é€.*') })
    .filter((text) => text.trim() === text);
  fc.assert(
    fc.property(secret, fc.constantFrom(...Object.values(ENCODINGS)), (value, encode) => {
      const redactor = new Redactor();
      redactor.add(value);
      const result = redactor.text(`«${encode(value)}»`);
      expect(result).toContain('[redacted]');
      expect(result).not.toContain(encode(value));
    }),
    { seed: 7, numRuns: 500 },
  );
});

const echo = `<form><label>Token <input name="token"></label> <label>Pin <input name="pin"></label> <label>Password <input name="pw" type="password"></label>
  <button>Send</button></form><p id="out"></p>
  <script>out.textContent = [...new URLSearchParams(location.search).values()].join(' '); console.error(btoa(out.textContent), location.href)</script>`;

function suiteTyping(pin) {
  const steps = [
    'Type ${TOKEN} into Token',
    { do: `Type '${pin}' into Pin`, secret: true },
    'Enter ${password}',
    'Click Send',
    "Expect 'Welcome'",
    { do: 'Type never-typed-9 into Pin', secret: true },
  ];
  return { env: { TOKEN: '${API_TOKEN}' }, fixtures: { password: { gen: 'password' } }, cases: [{ id: 'a', steps }] };
}

test('secrets reach the page, and no output, artifact or issue', async () => {
  const token = 'to ken&/+9731';
  const run = await runSuite({ '/': echo }, suiteTyping('pin-55831'), {
    env: { API_TOKEN: token },
    args: ['--timeout', '1', '--retries', '0'],
  });
  const sent = new URL(run.site.requests.findLast(({ url }) => url.includes('token=')).url, 'http://x').searchParams;
  expect([sent.get('token'), sent.get('pin')]).toEqual([token, 'pin-55831']);

  const files = fs
    .readdirSync(run.dir, { recursive: true })
    .filter((file) => /^(artifacts|\.tracewire)/.test(file) && /\.\w+$/.test(file.slice(1)));
  expect(files.some((file) => file.includes('issues'))).toBe(true);
  const everything = [
    run.stdout,
    run.stderr,
    ...files.map((file) => fs.readFileSync(path.join(run.dir, file), 'latin1')),
  ].join('\n');
  expect(everything).toContain('[redacted]');
  for (const secret of [token, 'pin-55831', 'never-typed-9', sent.get('pw')]) {
    for (const encode of Object.values(ENCODINGS)) expect(everything).not.toContain(encode(secret));
  }
});

test('a screenshot is the same whatever secret the page shows, and differs when the text is no secret', async () => {
  const pictureOf = async (shown, secret) => {
    const page = html(() => `<p>Your key: <b>${shown}</b></p><input value="${shown}">`);
    const run = await runSuite(
      { '/': page },
      { env: { KEY: '${KEY}' }, cases: [{ id: 'a', steps: ["Expect 'x1'"] }] },
      { env: { KEY: secret } },
    );
    return fs.readFileSync(path.join(run.dir, 'artifacts', run.cases.a.evidence.screenshot)).toString('base64');
  };
  const first = await pictureOf('11112222', '11112222');
  expect(await pictureOf('33334444', '33334444')).toBe(first);
  expect(await pictureOf('33334444', '11112222')).not.toBe(first);
});
