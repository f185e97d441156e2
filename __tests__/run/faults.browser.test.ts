import { expect } from 'vitest';
import { LIMITS } from '../../src/suite/limits.ts';
import { answer, inOneRun, PASSING, statuses } from '../support/suite.ts';

/** Leaves a rejection unhandled once the run prints its first line. */
const REJECTS = `const { write } = process.stdout;
process.stdout.write = function (text) {
  process.stdout.write = write;
  Promise.reject(new Error('stray, with ' + process.env.TOKEN));
  return write.call(this, text);
};`;

const testSuite = inOneRun({
  args: [...PASSING, '--file-issues', 'local', '--trace'],
  env: { TOKEN: 'hunter-2-x', NODE_OPTIONS: '--import ./rejects.mjs' },
  // A file stands where a folder is needed, and the reverse.
  files: {
    'rejects.mjs': REJECTS,
    'artifacts/screenshots': '',
    'artifacts/traces': '',
    'artifacts/junit.xml/file': '',
    'artifacts/report.html/file': '',
    '.tracewire/runs': '',
  },
});

testSuite(
  'outputs that cannot be written and a stray error are warnings, and the failure is still printed and filed',
  {
    id: 'outputs',
    routes: { '/': 'Home', '/seed': answer(500) },
    suite: { env: { TOKEN: '${TOKEN}' }, cases: [{ id: 'a', steps: [{ request: { url: '/seed' } }] }] },
  },
  ({ cases, report, stdout, stderr, code }) => {
    expect(cases.a.failures).toMatchObject([{ issues: [{ action: 'opened' }] }]);
    expect(stdout).toContain(cases.a.failures[0].fingerprint);
    for (const text of [
      'artifacts/screenshots',
      'traces',
      'junit.xml',
      'report.html',
      'history',
      'stray, with [redacted]',
    ]) {
      expect(report.warnings.filter((warning) => warning.includes(text))).toHaveLength(1);
      expect(stdout).toContain(text);
    }
    expect({ code, stderr, isMarked: report.run.internal_error }).toEqual({ code: 2, stderr: '', isMarked: true });
  },
);

testSuite(
  'an answer past the limit is refused as soon as its size is known',
  {
    id: 'limit',
    routes: {
      '/': 'Home',
      '/export': (_, response) => response.writeHead(200, { 'content-length': LIMITS.requestBytes + 1 }).write('a'),
    },
    suite: { cases: [{ id: 'a', steps: [{ request: { url: '/export' } }] }] },
  },
  ({ cases }) => {
    expect(cases.a.failures).toMatchObject([
      { expected: expect.stringContaining('32 MiB'), not_filed: 'suite_mistake' },
    ]);
  },
);

const NAMES = 'Map Set WeakMap Promise Symbol URL Text Node Element Range Event MutationObserver'.split(' ');
const scripts = {
  functions: NAMES.map((name) => `function ${name}() { throw new Error('not the built-in') }`).join('\n'),
  constants: `const ${NAMES.map((name) => `${name} = {}`).join(', ')}`,
  library: `Array.from = (list) => [].slice.call(list);
    Object.keys = Object.entries = Array.prototype.entries = Array.prototype.reduce = () => [];
    Array.prototype.toJSON = Object.prototype.toJSON = () => 'mine';
    JSON = {};`,
  shadowed: `customElements.define('plant-search', class extends HTMLElement { matches = [] });
    addEventListener('DOMContentLoaded', () => document.body.appendChild(document.createElement('plant-search')).append(water));`,
};
const form = `<label>Plant <input id=plant></label><label>Pot <select id=pot><option>Clay<option>Tin</select></label>
  <span id=water>Water</span><p id=said role=status></p>
  <script>water.addEventListener('click', () => setTimeout(() => said.append(plant.value, ' in ', pot.value), 50))</script>`;

testSuite(
  'a page may replace the built-ins',
  {
    id: 'built-ins',
    routes: Object.fromEntries(
      Object.entries(scripts).map(([id, code]) => [`/${id}`, `<script>${code}</script>${form}`]),
    ),
    suite: {
      cases: Object.keys(scripts).map((id) => ({
        id,
        steps: [`Open /${id}`, 'Type Fern into Plant', 'Select Tin from Pot', 'Scroll down', 'Click Water'],
        expect: ["'Fern in Tin' is shown", { check: { kind: 'no_console_errors' } }],
      })),
    },
  },
  (run) => {
    expect(statuses(run)).toEqual({ functions: 'passed', constants: 'passed', library: 'passed', shadowed: 'passed' });
  },
);
