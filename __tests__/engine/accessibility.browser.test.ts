import { afterAll, beforeAll, expect, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { serve } from '../support/site.ts';
import { PASSING, runSuite } from '../support/suite.ts';

const page = (body, head = '') => `<html lang="en"><title>Shop</title>${head}<main><h1>Shop</h1>${body}</main>`;
const PALE = '<p style="color: #ccc">Free delivery</p>';
const SECRET = 'hunter2-very-secret';

const ODD_SCRIPT = `
  const ours = (window.axe = { run: () => ({ violations: [] }) });
  window.define = Object.assign(() => { window.wasDefined = true; }, { amd: {} });
  const map = (Array.prototype.map = () => []);
  Array.from = Object.keys = () => [];
  window.Map = window.Node = class {};
  const names = () => Object.getOwnPropertyNames(window).concat(Object.getOwnPropertyNames(document)).join();
  let before;
  document.querySelector('#mark').onclick = () => { before = names(); };
  document.querySelector('#compare').onclick = ({ target }) => {
    target.textContent = before === names() && axe === ours && [].map === map ? 'Untouched' : 'Changed';
  };`;

let other = {};
let run = {};
beforeAll(async () => {
  other = await serve({ '/frame': '<input id="card" type="text">', '/style.css': (_, response) => response.end() });
  const routes = {
    '/': page('<button>Buy</button>', `<link rel="stylesheet" href="${other.url}/style.css">`),
    '/faults': page(`${PALE}<p style="color: #ccc">Code ${SECRET}</p>
      <section aria-label="Pictures">${'<img src="data:,">'.repeat(8)}</section>
      <div role="dialog" aria-label="Help"><button>Close</button></div>
      <iframe title="Payment" src="${other.url.replace('127.0.0.1', 'localhost')}/frame"></iframe>
      <div><template shadowrootmode="open"><select data-testid="size"></select></template></div>`),
    '/odd': (_, response) =>
      response
        .writeHead(200, {
          'content-type': 'text/html',
          'content-security-policy': "default-src 'none'; script-src 'self'",
        })
        .end(
          page(
            '<button id="mark">Mark</button><button id="compare">Compare</button><input><script src="/odd.js"></script>',
          ),
        ),
    '/odd.js': (_, response) => response.end(ODD_SCRIPT),
    '/late': page(`<script>fetch('/slow').then(() => document.querySelector('main').innerHTML += '<input>')</script>`),
    '/slow': (_, response) => setTimeout(() => response.end(), 300),
    '/fading': page(
      '<style>@keyframes in { from { opacity: 0.1 } }</style><p style="animation: in 0.9s step-end">Hello</p>',
    ),
    '/error': (_, response) => response.writeHead(500, { 'content-type': 'text/html' }).end(page('Sorry')),
    '/throwing': page(
      '<p>Hello</p><script>CSSStyleDeclaration.prototype.getPropertyValue = () => { throw new Error("no styles") }</script>',
    ),
  };
  const cases = {
    clean: { steps: ['Open /', 'The page is accessible'] },
    faults: { steps: ['Open /faults'], expect: [{ check: { kind: 'accessible' } }] },
    part: {
      steps: ['Open /faults', 'The dialog has no accessibility violations'],
      expect: [
        'The page is accessible, ignoring color-contrast, label, select-name and image-alt',
        {
          check: { kind: 'accessible', selector_hint: 'main', ignore: ['color-contrast', 'image-alt', 'select-name'] },
        },
      ],
    },
    odd: {
      steps: [
        'Open /odd',
        'Click Mark',
        'The page is accessible ignoring label',
        'Click Compare',
        "Expect 'Untouched'",
      ],
      expect: ['The page is accessible'],
    },
    late: { steps: ['Open /late', 'The page is accessible'] },
    fading: { steps: ['Open /fading', 'The page is accessible'] },
    error: { steps: ['Open /error', 'The page is accessible'] },
    missing: { steps: ['Open /', { do: 'The dialog is accessible', timeout: 2 }] },
    throwing: { steps: ['Open /throwing', 'The page is accessible'] },
  };
  const suite = {
    isolation: 'case',
    env: { API_TOKEN: '${API_TOKEN}' },
    cases: Object.entries(cases).map(([id, one]) => ({ id, ...one })),
  };
  run = await runSuite(routes, suite, { args: [...PASSING, '--workers', '3'], env: { API_TOKEN: SECRET } });
  if (!run.report) throw new Error(run.stderr);
});
afterAll(() => other.close());

const observed = (id) => run.cases[id].failures.map((failure) => failure.observed);

test('a page with no faults passes, and its style sheet on another host is not requested again', () => {
  expect(run.cases.clean.status).toBe('passed');
  const sheets = other.requests.filter(({ url }) => url === '/style.css');
  expect(sheets.filter(({ headers }) => headers['sec-fetch-dest'] !== 'style')).toEqual([]);
});

test('a failure lists each rule with its elements, in frames and shadow roots too', () => {
  const lines = [
    '4 rules are broken:',
    'image-alt (critical): Images must have alternative text',
    ...Array(5).fill('  -'),
    '  and 3 more',
    'select-name (critical): Select element must have an accessible name',
    '  -',
    'label (critical): Form elements must have labels',
    '  -',
    'color-contrast (serious): Elements must meet minimum color contrast ratio thresholds',
    '  -',
    '  -',
  ];
  expect(run.cases.faults.status).toBe('failed');
  expect(observed('faults')[0].replace(/^ {2}- .*/gm, '  -')).toBe(lines.join('\n'));
  expect(observed('faults')[0]).toContain("text 'Free delivery'");
  expect(run.stdout).toMatch(/^ +label \(critical\): Form elements must have labels$/m);
  expect(JSON.stringify(run.report) + run.stdout).not.toContain(SECRET);
});

test('only the named part, and only the rules that are not ignored, count', () => {
  expect(observed('part')).toEqual([
    "1 rule is broken:\nlabel (critical): Form elements must have labels\n  - the field in the 'Payment' frame",
  ]);
});

test('a strict CSP, another axe and replaced built-ins hide no fault, and the page is left as it was', () => {
  expect(run.cases.odd.failures).toMatchObject([
    { source: { kind: 'assertion' }, observed: expect.stringContaining('label (critical)') },
  ]);
});

test('it waits for late content and for animations', () => {
  expect(observed('late')).toEqual([expect.stringContaining('label (critical)')]);
  expect(run.cases.fading.status).toBe('passed');
});

test('an error page, a missing part and an analysis that did not run are no pass', () => {
  expect(observed('error')).toEqual([expect.stringContaining('answered 500')]);
  expect(observed('missing')).toEqual(['it is not on the page']);
  expect(run.cases.throwing.status).toBe('broken');
  expect(observed('throwing')).toEqual([expect.stringContaining('could not be analysed')]);
});

test('a misspelt rule is an error in the suite, with its line', async () => {
  const suite = `cases:
  - id: a
    steps:
      - The page is accessible, ignoring colour-contrast
    expect:
      - check: { kind: accessible, ignore: [region, image-atl] }
`;
  const { stdout, stderr } = await tracewire(workspace({ 'a.tripwire.yaml': suite }), ['check', 'a.tripwire.yaml']);
  expect(stdout + stderr).toMatch(/yaml:4\b.*no accessibility rule 'colour-contrast'; did you mean 'color-contrast'/);
  expect(stdout + stderr).toMatch(/yaml:6\b.*no accessibility rule 'image-atl'; did you mean 'image-alt'/);
});
