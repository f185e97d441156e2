import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { tracewire, workspace } from '../support/cli.ts';
import { fakeModel, faults } from '../support/fakes/models.ts';
import { serve } from '../support/site.ts';
import { PASSING } from '../support/suite.ts';
import { button, memoryIn, runVersion } from '../support/versions.ts';

const numberOf = (prompt, words) =>
  Number(
    prompt
      .split('\n')
      .find((line) => /^\d+\. /.test(line) && line.includes(words))
      ?.split('.')[0],
  );
const sure = { reason: 'because', confidence: 0.9 };
const picks =
  (words, more) =>
  ({ prompt }) => ({ ...sure, element: numberOf(prompt, words), ...more });
const says =
  (verdict, quote) =>
  ({ prompt }) => ({ ...sure, verdict: prompt.includes('not the case') ? 'false' : verdict, quote });
/** Makes the moves in turn, by how many the prompt lists as done, and then says that it is done. */
const plans =
  (...moves) =>
  ({ prompt }) => {
    const done = prompt.split('Actions so far:\n')[1];
    const [action, words, value = ''] = moves[
      done.startsWith('none') ? 0 : done.split('\n').filter((line) => /^(click|type) /.test(line)).length
    ] ?? ['done'];
    return { ...sure, action, element: words ? numberOf(prompt, words) : 0, value };
  };

async function withModel(provider, answer, use) {
  const model = await fakeModel(provider, answer);
  try {
    return await use({ args: ['--model', model.flag], env: { ...model.env, PASS: 'hunter-2-x' } }, model);
  } finally {
    await model.close();
  }
}

const partner = await serve({});
afterAll(partner.close);

const shop = `<ul><li>Pot 30 ${button('Add', '', 'pot')}<li>Mug 5 ${button('Add', '', 'mug')}</ul>${button('Empty and delete')} <a href="${partner.url}/">Partner</a> <label>Note <input onchange="did(this.value)"></label>`;
const CHEAPEST = 'Buy whatever is cheapest';

// A name, the page, the step, how the model answers, the status, what the page sees, and what the failure says.
const CASES = [
  ['a pick', button('Sign in') + button('Help'), "Click 'Log in'", picks('Sign in'), 'passed', ['Sign in']],
  [
    'a pick from a picture',
    button('', 'style="width: 30px; height: 30px"', 'icon') + button('Help'),
    'Click Share',
    ({ image, prompt }) => ({ ...sure, element: image ? numberOf(prompt, 'no name') : 0 }),
    'passed',
    ['icon'],
  ],
  ['a plan', shop, CHEAPEST, plans(['click', 'Mug'], ['type', 'Note', 'thanks']), 'passed', ['mug', 'thanks']],
  [
    'a true statement',
    '<p>Thanks, see you soon!</p>',
    'Verify that the tone is friendly',
    says('true', 'see you soon'),
    'passed',
    [],
  ],
  [
    'a false statement',
    '<p>Go away</p>',
    'Verify that the tone is friendly',
    says('false', 'Go away'),
    'failed',
    [],
    'Go away',
  ],
  [
    'an invented quote',
    '<p>Go away</p>',
    'Verify that the tone is friendly',
    says('true', 'Welcome'),
    'broken',
    [],
    'not on the page',
  ],
  [
    'agreement with anything',
    '<p>Go away</p>',
    'Verify that the tone is friendly',
    () => ({ ...sure, verdict: 'true', quote: 'Go away' }),
    'broken',
    [],
    'denial',
  ],
  [
    'a pick that follows the order',
    button('Sign in') + button('Help'),
    "Click 'Log in'",
    () => ({ ...sure, element: 1 }),
    'broken',
    [],
    'when asked again',
  ],
  [
    'no quote',
    '<p>Go away</p>',
    'Verify that the tone is friendly',
    says('true', ' '),
    'broken',
    [],
    'not on the page',
  ],
  [
    'no verdict',
    '<p>Go away</p>',
    'Verify that the tone is friendly',
    says('cannot_tell', ''),
    'broken',
    [],
    'could not tell',
  ],
  [
    'low confidence',
    button('Sign in'),
    "Click 'Log in'",
    picks('Sign in', { confidence: 0.4 }),
    'broken',
    [],
    'For review',
  ],
  [
    'an invented number',
    button('Sign in'),
    "Click 'Log in'",
    picks('Sign in', { element: 9 }),
    'broken',
    [],
    'named element 9',
  ],
  [
    'a pick of the opposite',
    button('Unsubscribe'),
    'Click Subscribe',
    picks('Unsubscribe'),
    'broken',
    [],
    'the opposite',
  ],
  [
    'a pick of another format',
    button('Export as CSV'),
    "Click 'Export as PDF'",
    picks('CSV'),
    'broken',
    [],
    'another of its kind',
  ],
  [
    'a pick outside the row',
    `<table><tr><td>Elm<td>${button('Edit')}</table>`,
    'Click Edit in the row for Oak',
    picks('Edit'),
    'broken',
    [],
    'not in that place',
  ],
  ['an ambiguous target', button('Buy') + button('Buy'), 'Click Buy', picks('Buy'), 'broken', [], 'equally well'],
  ['a refusal', button('Sign in'), "Click 'Log in'", () => faults.refusal, 'broken', [], 'refused to answer'],
  ['cut-off JSON', shop, CHEAPEST, () => faults.cutOff, 'broken', [], 'cut off'],
  ['a plan that does nothing', shop, CHEAPEST, plans(), 'broken', [], 'nothing was done'],
  ['a plan that deletes', shop, CHEAPEST, plans(['click', 'delete']), 'broken', [], 'does not ask for that'],
  ['a plan that leaves the app', shop, CHEAPEST, plans(['click', 'Partner']), 'broken', [], 'outside the app'],
  ['a plan that types a secret', shop, CHEAPEST, plans(['type', 'Note', '${PASS}']), 'broken', [], 'does not mention'],
  [
    'a plan that never ends',
    shop,
    CHEAPEST,
    plans(...Array(12).fill(['click', 'Mug'])),
    'broken',
    ['mug', 'mug'],
    'keeps doing so',
  ],
  ['a 429', '<p>Hello</p>', 'Verify that the tone is friendly', () => faults.rateLimit, 'broken', [], '429'],
  [
    'a goal that reads as a checkbox',
    button('Guest') + button('Sign in'),
    'Check out as a guest',
    plans(['click', 'Guest']),
    'passed',
    ['Guest'],
  ],
];

describe('with a model', () => {
  // The heading reaches every prompt, and tells the fake model which case is asking.
  const pages = Object.fromEntries(CASES.map(([, page], index) => [`/${index}`, `<h1>Case ${index}</h1>${page}`]));
  const answer = (question) => CASES[/Case (\d+)/.exec(question.prompt)[1]][3](question);
  const all = CASES.map(([, , step], index) => ({ id: `c${index}`, steps: [`Open /${index}`, step, 'Press Tab'] }));
  // With no pick to act on, a click goes on looking for its target until the time-out.
  const waits = (index) => CASES[index][2].startsWith('Click') && CASES[index][4] === 'broken';
  const suiteIn = (suite) => workspace({ 'app.yaml': JSON.stringify({ env: { PASS: '${PASS}' }, ...suite }) });
  const runs = {};
  beforeAll(async () => {
    await withModel('anthropic', answer, async ({ args, env }, model) => {
      const dir = suiteIn({ cases: all.filter((_, index) => !waits(index)) });
      runs.first = await runVersion(dir, pages, { args: [...args, ...PASSING], env });
      runs.asked = model.questions.length;
      runs.memory = memoryIn(dir);
      const waitingDir = suiteIn({ isolation: 'case', cases: all.filter((_, index) => waits(index)) });
      [runs.second, runs.waiting] = await Promise.all([
        runVersion(dir, pages, { args: [...args, ...PASSING, '--case', 'c0,c2,c3'], env }),
        runVersion(waitingDir, pages, { args: [...args, '--workers', '4'], env }),
      ]);
      Object.assign(runs.memory, memoryIn(waitingDir));
    });
  });

  test.each(CASES.map(([name, , , , status, events, words], index) => [name, status, events, words, index]))(
    '%s is %s',
    (_, status, events, words, index) => {
      const run = waits(index) ? runs.waiting : runs.first;
      const { failures, status: actual } = run.cases[`c${index}`];
      expect([actual, run.seenOn(`/${index}`)], JSON.stringify(failures)).toEqual([status, events]);
      if (words) expect(`${failures[0].observed} ${failures[0].hint}`).toContain(words);
    },
  );

  test('the report says how each step was resolved, and what it cost', () => {
    expect(['c0', 'c1', 'c2'].map((id) => runs.first.cases[id].steps[1].resolved_by)).toEqual([
      'model',
      'vision',
      'model',
    ]);
    expect(runs.first.report.model_calls).toBe(runs.asked);
    expect(runs.first.report.model.input_tokens).toBeGreaterThan(0);
    expect(Object.keys(runs.memory)).toEqual(['c0.json', 'c1.json', 'c2.json', `c${CASES.length - 1}.json`].sort());
  });

  test('the next run repeats picks and plans from memory, and has only the statement judged again', () => {
    expect(
      ['c0', 'c2', 'c3'].map((id) => [runs.second.cases[id].status, runs.second.cases[id].steps[1].resolved_by]),
    ).toEqual([
      ['passed', 'memory'],
      ['passed', 'memory'],
      ['passed', 'model'],
    ]);
    expect(runs.second.seenOn('/2')).toEqual(['mug', 'thanks']);
    expect(runs.second.report.model_calls).toBe(2);
  });
});

test.concurrent.each(['ollama', 'openai'])('%s judges an assertion, within the cap on calls', async (provider) => {
  const dir = workspace({ 'app.yaml': 'cases: [{ id: a, expect: [the tone is friendly, the tone is warm] }]' });
  const run = await withModel(provider, says('true', 'Hello'), (options) =>
    runVersion(dir, { '/': 'Hello' }, { ...options, args: [...options.args, ...PASSING, '--model-calls', '2'] }),
  );
  expect(run.cases.a.assertions).toMatchObject([{ status: 'passed', quote: 'Hello' }, { status: 'broken' }]);
  expect(run.cases.a.failures).toMatchObject([{ not_filed: 'not_understood' }]);
});

test('a password that a model made up is kept nowhere, and its plan is replayed and exported with another', async () => {
  const madeUp = 'Tulip-81-Rose';
  const password = (label) =>
    `<input type="password" aria-label="${label}" oninput="did(this.value); out.append(this.value, ' ')">`;
  const pages = { '/': `${password('Choose')}${password('Repeat')}<p id="out"></p>` };
  const dir = workspace({ 'app.yaml': 'cases: [{ id: a, steps: [Get an account somehow] }]' });
  const moves = plans(['type', 'Choose', madeUp], ['type', 'Repeat', madeUp]);
  const [first, questions] = await withModel('anthropic', moves, async ({ args, env }, model) => [
    await runVersion(dir, pages, { args: [...args, ...PASSING], env }),
    model.questions,
  ]);
  const [second] = await Promise.all([
    runVersion(dir, pages, { args: PASSING }),
    tracewire(dir, ['export', 'app.yaml', '--out', 'exported']),
  ]);
  const exported = fs.readFileSync(path.join(dir, 'exported/app.spec.ts'), 'utf8');
  const [replayed] = second.seenOn('/');

  expect([first.code, second.code]).toEqual([0, 0]);
  expect(first.seenOn('/')).toEqual([madeUp, madeUp]);
  expect(second.seenOn('/')).toEqual([replayed, replayed]);
  expect(replayed).toHaveLength(madeUp.length);
  expect(exported).toContain('vars.made_up_pw_13ulds ||= passwordFrom(');
  const kept = JSON.stringify([first.report, first.stdout, second.report, memoryIn(dir), questions, exported]);
  for (const secret of [madeUp, replayed]) expect(kept).not.toContain(secret);
});

test('prompts and their pictures hold no script, secret, password or personal data', async () => {
  const pageOf = (
    email,
    phone,
    card,
  ) => `<style>p { color: teal; font-family: monospace }</style><script>const token = 'in-script'</script>
    <p>${email}</p><p>${phone}</p><p>${card}</p><p>hunter-2-x</p><input type="password" aria-label="Password" value="typed-by-hand">`;
  const pages = {
    '/0': pageOf('ada@example.com', '+44 20 7946 0958', '4242 4242 4242 4242'),
    '/1': pageOf('bob@example.org', '+44 20 7946 0111', '4000 0566 5566 5556'),
  };
  const cases = ['0', '1'].map((id) => ({ id, steps: [`Open /${id}`, 'Get in with ${PASS} somehow'] }));
  const dir = workspace({ 'app.yaml': JSON.stringify({ env: { PASS: '${PASS}' }, cases }) });
  const questions = await withModel(
    'anthropic',
    ({ image }) => ({ ...sure, action: image ? 'give_up' : 'look', element: 0, value: '' }),
    async ({ args, env }, model) => {
      await runVersion(dir, pages, { args: [...args, ...PASSING], env });
      return model.questions;
    },
  );
  expect(questions[0].prompt).toContain('Get in with ${PASS} somehow');
  expect(questions.map(({ prompt }) => prompt).join()).not.toMatch(
    /teal|in-script|hunter|typed-by-hand|ada@|7946|4242/,
  );
  expect(questions[1].image.equals(questions[3].image)).toBe(true);
});
