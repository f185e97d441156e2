import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { ENCODINGS } from '../support/encodings.ts';
import { answer, FAILING, inOneRun } from '../support/suite.ts';

const token = 'to ken&/+9731';
const long = 'k7Qz'.repeat(10_000);
const testSuite = inOneRun({
  args: [...FAILING, '--file-issues', 'local'],
  env: { API_TOKEN: token, ONE: '11112222', OTHER: '33334444', LONG: long },
});

const echo = `<form><label>Token <input name="token"></label> <label>Pin <input name="pin"></label> <label>Password <input name="pw" type="password"></label>
  <button>Send</button></form><p id="out"></p>
  <script>out.textContent = [...new URLSearchParams(location.search).values()].join(' '); console.error(btoa(out.textContent), location.href)</script>`;

function outputsOf({ dir, stdout, stderr }) {
  const files = fs
    .readdirSync(dir, { recursive: true })
    .filter((file) => /^(artifacts|\.tracewire)/.test(file) && /\.\w+$/.test(file.slice(1)));
  expect(files.some((file) => file.includes('issues'))).toBe(true);
  return [stdout, stderr, ...files, ...files.map((file) => fs.readFileSync(path.join(dir, file), 'latin1'))].join('\n');
}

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

testSuite(
  'secrets reach the page, and no output, artifact or issue',
  { id: 'typed', routes: { '/': echo }, suite: suiteTyping('pin-55831') },
  (run) => {
    const sent = new URL(run.site.requests.findLast(({ url }) => url.includes('token=')).url, 'http://x').searchParams;
    expect([sent.get('token'), sent.get('pin')]).toEqual([token, 'pin-55831']);

    const everything = outputsOf(run);
    expect(everything).toContain('[redacted]');
    for (const secret of [token, 'pin-55831', 'never-typed-9', sent.get('pw')]) {
      for (const encode of Object.values(ENCODINGS)) expect(everything).not.toContain(encode(secret));
    }
  },
);

testSuite(
  "a secret request's address and numbers reach no output or fingerprint, and nor does a very long secret",
  {
    id: 'sent',
    routes: { '/api/Zx81Kq': answer(500, `no 4000 0566 5566 5556 for Zx81Kq, Er7Ty or ${long}`) },
    suite: {
      env: { LONG: '${LONG}' },
      cases: [
        {
          id: 'a',
          steps: [{ secret: true, request: { url: '/api/Zx81Kq?sig=Er7Ty', body: { card: 4000056655665556 } } }],
        },
      ],
    },
  },
  (run) => {
    expect(run.cases.a.failures).toMatchObject([
      {
        fingerprint: 'tw:sent:a:post-api-secret-sig-secret:server_error',
        observed: "it answered 500: 'no [redacted] for [redacted], [redacted] or [redacted]'",
      },
    ]);
    expect(outputsOf(run)).not.toMatch(/Zx81Kq|Er7Ty|4000 ?0566|k7Qzk7Qz/i);
  },
);

testSuite(
  'a very long secret can be typed and checked',
  {
    id: 'long',
    routes: { '/': '<input aria-label="Key">' },
    suite: {
      env: { LONG: '${LONG}' },
      cases: [
        {
          id: 'a',
          steps: ['Type ${LONG} into Key'],
          expect: [{ check: { kind: 'field_value', selector_hint: 'Key', equals: '${LONG}' } }],
        },
      ],
    },
  },
  ({ cases }) => expect(cases.a.failures).toEqual([]),
);

const showing = (key) => `<body style="font-family: monospace"><p>Your key: <b>${key}</b></p><input value="${key}">
  <p style="width: 20px">${key}</p><p style="width: 20px; height: 5px">${key.slice(0, 4)} ${key.slice(4)}</p>
  <p style="display: flex; gap: 9px; margin-top: 50px"><span>${key.slice(0, 4)}</span><span>${key.slice(4)}</span></p>`;

const SHOWN = { one: '11112222', other: '33334444', none: '55556666' };

testSuite(
  'a screenshot is the same whatever secret the page shows, even outside its box or in groups, and differs when the text is no secret',
  {
    id: 'shown',
    routes: Object.fromEntries(Object.entries(SHOWN).map(([id, key]) => [`/${id}`, showing(key)])),
    suite: {
      isolation: 'case',
      env: { ONE: '${ONE}', OTHER: '${OTHER}' },
      cases: Object.keys(SHOWN).map((id) => ({ id, steps: [`Open /${id}`, "Expect 'x1'"] })),
    },
  },
  ({ dir, cases }) => {
    const pictureOf = (id) => fs.readFileSync(path.join(dir, 'artifacts', cases[id].evidence.screenshot), 'base64');
    expect(pictureOf('other')).toBe(pictureOf('one'));
    expect(pictureOf('none')).not.toBe(pictureOf('one'));
  },
);
