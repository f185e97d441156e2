import { beforeAll, expect, test } from 'vitest';
import { answer, FAILING, runSuite } from '../support/suite.ts';

const routes = {
  '/shop/': `<title>Shop</title><h1>Your&nbsp;order</h1><p hidden>Hidden offer</p><p style="opacity: 0">Faded offer</p>
    <section><h2>Order summary</h2><ul><li class="item">Kettle<li class="item">Mug<li class="item" hidden>Tray</ul><p>Total: 42.00 EUR</section>
    <section><h2>Help</h2><p>Prices in USD on request</section>
    <label>Postcode <input value="01067"></label> <label>Country <select><option value="de">Germany<option>Narnia</select></label>
    <label><input type="checkbox" checked> Gift wrap</label> <button disabled>Pay</button> <button>Back</button>
    <a href="/invoice" download="invoice-7.txt">Invoice</a>
    <button onclick="console.error('boom')">Log</button> <button onclick="fetch('/missing')">Fetch</button>`,
  '/invoice': answer(200, 'Paid in full'),
  '/down': answer(500, '<h1>Sorry</h1>', { 'content-type': 'text/html' }),
};

// A check, or an assertion's words; whether it holds; and a step to take first.
const CHECKS = [
  [{ kind: 'url', path_is: '/shop' }, true],
  [{ kind: 'url', path_is: '/sho' }, false],
  [{ kind: 'url', contains: 'shop/' }, true],
  [{ kind: 'visible_text', contains: 'your ORDER' }, true],
  [{ kind: 'visible_text', equals: 'Your order' }, true],
  [{ kind: 'visible_text', equals: 'your order' }, false],
  [{ kind: 'visible_text', equals: 'Your order', selector_hint: 'h1' }, true],
  [{ kind: 'visible_text', contains: 'Kettle', selector_hint: 'the order summary' }, true],
  [{ kind: 'visible_text', contains: 'USD', selector_hint: 'the order summary' }, false],
  [{ kind: 'visible_text', equals: '42.00 EUR', selector_hint: 'the total' }, true],
  [{ kind: 'visible_text', contains: 'Hidden offer' }, false],
  [{ kind: 'visible_text', contains: 'Faded offer' }, false],
  [{ kind: 'absent_text', any_of: ['GBP', 'usd'] }, false],
  [{ absent_text: ['Hidden offer', 'Narnia'] }, true],
  [{ absent_text: ['USD'] }, false, 'Open /down'],
  [{ kind: 'element_visible', selector_hint: 'the Back button' }, true],
  [{ kind: 'element_visible', selector_hint: 'the Help button' }, false],
  [{ kind: 'element_absent', selector_hint: '.error' }, true],
  [{ kind: 'element_absent', selector_hint: 'the order summary' }, false],
  [{ kind: 'field_value', selector_hint: 'Postcode', equals: '01067' }, true],
  [{ kind: 'field_value', selector_hint: 'Postcode', equals: '1067' }, false],
  [{ kind: 'field_value', selector_hint: 'select', equals: 'Germany' }, true],
  [{ kind: 'count', selector_hint: 'li.item', equals: 2 }, true],
  [{ kind: 'count', selector_hint: 'items in the order summary', equals: 2 }, true],
  [{ kind: 'count', selector_hint: 'li.item', equals: 3 }, false],
  [{ kind: 'element_state', selector_hint: 'the Pay button', is: 'disabled' }, true],
  [{ kind: 'element_state', selector_hint: 'Pay', is: 'enabled' }, false],
  [{ kind: 'element_state', selector_hint: 'Gift wrap', is: 'checked' }, true],
  [{ kind: 'element_state', selector_hint: 'Gift wrap', is: 'unchecked' }, false],
  [{ kind: 'download', name: 'invoice-*.txt', contains: 'paid in full' }, true, 'Click Invoice'],
  [{ kind: 'download', name: 'invoice-*.txt', contains: 'overdue' }, false, 'Click Invoice'],
  [{ kind: 'download', name: '*.pdf' }, false, 'Click Invoice'],
  [{ kind: 'no_console_errors' }, true],
  [{ kind: 'no_console_errors' }, false, 'Click Log'],
  [{ kind: 'no_console_errors', ignore: ['boom'] }, true, 'Click Log'],
  [{ kind: 'no_failed_requests' }, false, 'Click Fetch'],
  [{ kind: 'no_failed_requests', ignore: ['/missing'] }, true, 'Click Fetch'],
  ["'Kettle' is shown", true],
  ["'Kettle' is not shown", false],
  ['the Pay button is disabled and the Back button is enabled', true],
  ["the order summary contains 'Mug'", true],
  ["the page title is 'Cart'", false],
];

// The assertions of one case are tried together, so all that follow the same step share one wait.
const STEPS = [...new Set(CHECKS.map(([, , step]) => step))];

let run = { cases: {} };
beforeAll(async () => {
  const cases = STEPS.map((step, number) => ({
    id: `c${number}`,
    steps: ['Open /shop/', ...(step ? [step] : [])],
    expect: CHECKS.flatMap(([check, , after], index) =>
      after === step ? { id: `a${index}`, ...(typeof check === 'string' ? { assert: check } : { check }) } : [],
    ),
  }));
  run = await runSuite({ '/': 'Home', ...routes }, { isolation: 'case', cases }, { args: FAILING });
});

test.each(
  CHECKS.map(([check, holds, step = ''], index) => [JSON.stringify(check), step, holds ? 'passed' : 'failed', index]),
)('%s %s → %s', (_, step, status, index) => {
  const { assertions, failures } = run.cases[`c${STEPS.indexOf(step || undefined)}`];
  const failure = failures.find(({ source }) => source.id === `a${index}`);
  expect(assertions.find(({ id }) => id === `a${index}`).status, JSON.stringify(failure)).toBe(status);
});
