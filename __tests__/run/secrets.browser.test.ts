import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { ENCODINGS } from '../support/encodings.ts';
import { FAILING, inOneRun } from '../support/suite.ts';

const token = 'to ken&/+9731';
const testSuite = inOneRun({
  args: [...FAILING, '--file-issues', 'local'],
  env: { API_TOKEN: token, ONE: '11112222', OTHER: '33334444' },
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

testSuite(
  'secrets reach the page, and no output, artifact or issue',
  { id: 'typed', routes: { '/': echo }, suite: suiteTyping('pin-55831') },
  (run) => {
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
  },
);

const SHOWN = { one: '11112222', other: '33334444', none: '55556666' };

testSuite(
  'a screenshot is the same whatever secret the page shows, and differs when the text is no secret',
  {
    id: 'shown',
    routes: Object.fromEntries(
      Object.entries(SHOWN).map(([id, key]) => [`/${id}`, `<p>Your key: <b>${key}</b></p><input value="${key}">`]),
    ),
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
