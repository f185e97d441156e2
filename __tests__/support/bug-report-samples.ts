// Model-written bug reports. `URL` in a report stands for the address of the page.
import { answer } from './suite.ts';

export const SHARED_ROUTES = { '/api/down': answer(503, 'Unavailable'), '/home': '<h1>Home</h1>' };

/**
 * `steps` and `checks` are those of the suite that is written from the report. Each of `pages` says what a page showed,
 * and the verdict that must follow. It has the fields of an Observation, or `added` for the lines that the last step
 * added, and `sentences` for the checks that are not of a text: true, or what the check observed. A page with `html` is also tried in a browser.
 */
export const SAMPLES = [
  {
    name: 'an issue form',
    report: `### What happened?\n\nThe fare is "€14.00"\n\n### Steps to reproduce\n\n1. Open URL\n2. Click "Get fare"\n\n### What did you expect to happen?\n\nThe fare is "€4.00"\n\n### Relevant log output\n\n_No response_`,
    steps: ['Open /page', 'Click "Get fare"'],
    checks: ["'€4.00' is shown in the fare", "'€14.00' is gone from the fare"],
    pages: {
      buggy: { added: ['Fare: €14.00'], verdict: 'reproduced' },
      fixed: { added: ['Fare: €4.00'], verdict: 'not_reproduced' },
      different: { added: ['Fare: €9.00'], verdict: 'could_not_tell', because: 'settles nothing' },
    },
  },
  {
    name: 'the classic template, with CRLF and its comments left in',
    report: `**Describe the bug**\r\n<!-- What is the bug? -->\r\nRenewing fails.\r\n\r\n**To Reproduce**\r\n1. Go to 'URL'\r\n2. Click on 'Renew'\r\n3. See error\r\n\r\n**Additional context**\r\nThe network tab shows the call returning 503.\r\n`,
    steps: ["Go to '/page'", "Click on 'Renew'"],
    checks: ['No request fails'],
    pages: {
      buggy: {
        hasCrashed: true,
        sentences: { 'No request fails': 'POST /api/down → 503' },
        verdict: 'reproduced',
        html: `<button onclick="fetch('/api/down', { method: 'POST' })">Renew</button>`,
      },
      fixed: { added: ['All done'], verdict: 'could_not_tell', because: 'no expected result' },
    },
  },
  {
    name: "Jira's markup",
    report: `h3. Steps\n# Open URL\n# Type "Zoë" into *Name*\n# Click *Save*\n\nh3. Actual result\nError "Name is invalid" is displayed\n\nh3. Expected result\n"Profile stored" is displayed`,
    steps: ['Open /page', 'Type "Zoë" into *Name*', 'Click *Save*'],
    checks: ["'Profile stored' is shown", "'Name is invalid' is not shown"],
    pages: {
      fixed: { added: ['Profile stored'], verdict: 'not_reproduced' },
      crashing: {
        added: ['Profile stored'],
        hasCrashed: true,
        verdict: 'could_not_tell',
        because: 'failed in another way',
      },
    },
  },
  {
    name: 'a test case in a table',
    report: `TC-7 Negative amounts\n\n| # | Action |\n|---|---|\n| 1 | Open URL |\n| 2 | Enter -5 in Amount |\n| 3 | Click Give |\n\nExpected result: it is rejected\nActual result: "Thank you" is displayed`,
    steps: ['Open /page', 'Enter -5 in Amount', 'Click Give'],
    checks: ['An error message is shown', "'Thank you' is not shown"],
    pages: {
      buggy: { added: ['Thank you'], sentences: { 'An error message is not shown': true }, verdict: 'reproduced' },
    },
  },
  {
    name: 'bullets, with a message that a fixed page shows too',
    report: `cant delete\n- open URL\n- click Delete next to Laundry\n\nit says "Task deleted" but Laundry is still in the list. should be gone`,
    steps: ['Open /page', 'Click Delete next to Laundry'],
    checks: ["'Laundry' is gone from the list"],
    pages: {
      buggy: {
        before: ['Laundry Delete', 'Taxes Delete'],
        added: ['Task deleted'],
        sentences: { "'Laundry' is shown in the list": true },
        verdict: 'reproduced',
      },
      fixed: {
        before: ['Laundry Delete', 'Taxes Delete'],
        now: ['Taxes Delete', 'Task deleted'],
        verdict: 'not_reproduced',
        html: `<ul><li>Laundry <button onclick="out.textContent = 'Task deleted'; this.parentNode.remove()">Delete</button><li>Taxes <button>Delete</button></ul><p id="out"></p>`,
      },
    },
  },
  {
    name: 'the past tense, with the expected amount elsewhere on the page',
    report: `Hello!\n\n1. I went to URL\n2. I clicked Add to order\n\nThe total shows $NaN instead of $18.00.`,
    steps: ['Go to /page', 'Click Add to order'],
    checks: ["'$NaN' is gone from the total", "'$18.00' is shown in the total"],
    pages: {
      buggy: { before: ['Large: $18.00'], added: ['Total: $NaN'], verdict: 'reproduced' },
    },
  },
  {
    name: 'a pasted console error',
    report:
      'Repro:\n1) URL\n2) Click Yearly\n\nConsole:\n```\nUncaught ReferenceError: totals is not defined\n    at chart.js:3\n```',
    steps: ['Open /page', 'Click Yearly'],
    checks: ['There are no console errors'],
    pages: {
      buggy: {
        hasCrashed: true,
        sentences: { 'There are no console errors': 'ReferenceError: totals is not defined' },
        verdict: 'reproduced',
        html: '<button onclick="totals()">Yearly</button>',
      },
    },
  },
  {
    name: 'a wrong destination',
    report: `Step 1: Open URL\nStep 2: Click Upgrade\nExpected: I am taken to /billing\nActual: there is no error and I land on /home`,
    steps: ['Open /page', 'Click Upgrade'],
    checks: ['I am taken to /billing'],
    pages: {
      buggy: {
        path: '/home',
        now: ['Home'],
        sentences: { 'I am taken to /billing': 'it is /home', 'I land on /home': true },
        verdict: 'reproduced',
        html: '<a href="/home">Upgrade</a>',
      },
      fixed: {
        path: '/billing',
        now: ['Billing'],
        sentences: { 'I am taken to /billing': true, 'I land on /home': 'it is /billing' },
        verdict: 'not_reproduced',
      },
    },
  },
  {
    name: "a field's value",
    report: `1. Open URL\n2. Enter "555-0142" in Phone\n3. Reload the page\n\nExpected: Phone still contains "555-0142"\nActual: it is blank`,
    steps: ['Open /page', 'Enter "555-0142" in Phone', 'Reload the page'],
    checks: ["'555-0142' is shown in Phone"],
    pages: {
      fixed: {
        sentences: { "'555-0142' is shown in Phone": true },
        verdict: 'not_reproduced',
        html: `<label>Phone <input oninput="sessionStorage.phone = value"></label><script>document.querySelector('input').value = sessionStorage.phone ?? ''</script>`,
      },
    },
  },
  {
    name: 'a disabled button',
    report: `Steps to Reproduce:\n1. Open URL\n2. Tick "I agree"\n\nActual: The Continue button is disabled\nExpected: The Continue button is enabled`,
    steps: ['Open /page', 'Tick "I agree"'],
    checks: ['The Continue button is enabled', 'The Continue button is not disabled'],
    pages: {
      buggy: {
        sentences: { 'The Continue button is not enabled': true, 'The Continue button is disabled': true },
        verdict: 'reproduced',
      },
      buttonless: { verdict: 'could_not_tell', because: 'could not be checked' },
    },
  },
  {
    name: 'a button that does nothing',
    report: `## Steps\n* Browse to URL\n* Click Next\n\n## Expected\nIt shows "Page 2"\n\n## Actual\nNothing happens`,
    steps: ['Browse to /page', 'Click Next'],
    checks: ["'Page 2' is shown"],
    pages: {
      buggy: { before: ['Page 1'], verdict: 'reproduced', html: '<p>Page 1</p><button>Next</button>' },
      login: { asksForPassword: true, verdict: 'could_not_tell', because: 'settles nothing' },
    },
  },
  {
    name: 'counts on one line',
    report: `1. Go to URL 2. Click Mark as read\nExpected: 2 unread\nGot: 4 unread`,
    steps: ['Go to /page', 'Click Mark as read'],
    checks: ["'2 unread' is shown", "'4 unread' is not shown"],
    pages: {
      buggy: { added: ['4 unread'], verdict: 'reproduced' },
    },
  },
  {
    name: 'a symptom that is also in the help text',
    report: `1. Open URL\n2. Click Track\n\nActual: "Parcel not found"\nExpected: the status`,
    steps: ['Open /page', 'Click Track'],
    checks: ["'Parcel not found' is not shown"],
    pages: {
      fixed: {
        before: ['Seeing "Parcel not found"? Wait a day.'],
        added: ['On its way'],
        verdict: 'could_not_tell',
        because: 'as it did before the last step',
      },
    },
  },
  {
    name: 'markup as the input',
    report: `1. Open URL\n2. Type "Hi {{name}} <img src=a>" into Note\n3. Click Save\n\nActual: it says "Template error"`,
    steps: ['Open /page', 'Type "Hi {{name}} <img src=a>" into Note', 'Click Save'],
    checks: ["'Template error' is not shown"],
    pages: {
      buggy: { added: ['Template error'], verdict: 'reproduced' },
    },
  },
  {
    name: "an amount that is also an item's price",
    report: `1. Open URL\n2. Click Checkout\n\nExpected: The total is $25\nActual: The total is $20`,
    steps: ['Open /page', 'Click Checkout'],
    checks: ["'$25' is shown in the total", "'$20' is gone from the total"],
    pages: {
      fixed: {
        before: ['Mug $20.00'],
        added: ['Total: $25.00'],
        verdict: 'not_reproduced',
        html: `<button onclick="out.textContent = 'Total: $25.00'">Checkout</button><p id="out"></p><p>Mug $20.00</p>`,
      },
    },
  },
  {
    name: "GitLab's template, with fields as pairs",
    report: `## Steps to reproduce\n\n1. Open the fares page (URL)\n1. Town: Leeds\n1. Click Add\n\n## What is the current *bug* behavior?\n\nThe stop is called \`null\`\n\n## What is the expected *correct* behavior?\n\nThe stop is called \`Leeds\`\n\n/label ~bug`,
    steps: ['Open the fares page at /page', "Set 'Town' to Leeds", 'Click Add'],
    checks: ["'Leeds' is shown", "'null' is not shown"],
    pages: {
      fixed: { added: ['Leeds'], verdict: 'not_reproduced' },
    },
  },
  {
    name: "a tester's shorthand, and a reload by key",
    report: `STR:\n # Launch the app at URL\n # Click Delete next to Laundry\n # F5\nER: it stays deleted\nAR: "Laundry" is back`,
    steps: ['Launch the app at /page', 'Click Delete next to Laundry', 'Press F5'],
    checks: ["'Laundry' is not shown"],
    pages: {
      buggy: { before: ['Taxes Delete'], added: ['Laundry Delete'], verdict: 'reproduced' },
    },
  },
  {
    name: 'a step that is not in the list',
    report: `1. Open URL\n2. Click Next\n\nThen click Confirm.\n\nExpected: It shows "Step 2"\nActual: It says "Card declined"`,
    steps: ['Open /page', 'Click Next'],
    checks: ["'Step 2' is shown", "'Card declined' is not shown"],
    pages: {
      buggy: { added: ['Step 2'], verdict: 'could_not_tell', because: 'not among its steps' },
    },
  },
  {
    name: 'a complaint that cannot be checked, beside an expectation that can',
    report: `1. Open URL\n2. Click Add\n\nExpected: The cart shows "Mug" and the badge goes up\nActual: Nothing changes in the badge`,
    steps: ['Open /page', 'Click Add'],
    checks: ["'Mug' is shown in the cart"],
    pages: {
      buggy: { added: ['Mug'], verdict: 'could_not_tell', because: 'settles nothing' },
    },
  },
  {
    name: "a symptom that comes of lacking the reporter's data",
    report: `Preconditions: my account has orders\n\nSteps:\n1. Open URL\n2. Click Orders\n\nActual: It says "No orders yet"`,
    steps: ['Open /page', 'Click Orders'],
    checks: ["'No orders yet' is not shown"],
    pages: {
      fixed: { added: ['No orders yet'], verdict: 'could_not_tell', because: 'preconditions were not set up' },
    },
  },
  {
    name: 'amounts in another spelling',
    report: `1. Open URL\n2. Click Pay\n\nExpected: I pay 12 euros\nActual: I was charged $13.20`,
    steps: ['Open /page', 'Click Pay'],
    checks: ["'12 EUR' is shown", "'$13.20' is not shown"],
    pages: {
      buggy: { added: ['Total charged: 13.20 USD'], verdict: 'reproduced' },
      fixed: { added: ['Total charged: €12.00'], verdict: 'not_reproduced' },
      dearer: { added: ['Kettle €12.00', 'Charged: 13.50 USD'], verdict: 'could_not_tell' },
    },
  },
  {
    name: 'an amount that is denied',
    report: `1. Open URL\n2. Click Pay\n\nActual: the total is not €12.00`,
    steps: ['Open /page', 'Click Pay'],
    checks: ["'€12.00' is shown in the total"],
    pages: {
      buggy: { added: ['Total: 12.00 USD'], verdict: 'reproduced' },
      fixed: { added: ['Total: 12.00 EUR'], verdict: 'not_reproduced' },
      unmarked: { added: ['Total: 12.00'], verdict: 'could_not_tell', because: 'something like it' },
    },
  },
  {
    name: 'an amount whose spelling may be the complaint',
    report: `1. Open URL\n2. Click Show\n\nExpected: a proper price\nActual: it shows $7.5`,
    steps: ['Open /page', 'Click Show'],
    checks: ["'$7.5' is not shown"],
    pages: {
      fixed: { added: ['$7.50'], verdict: 'could_not_tell' },
    },
  },
  {
    name: 'a message that is quoted from memory',
    report: `1. Open URL\n2. Click Buy\n\nActual: "Order placed" never appears`,
    steps: ['Open /page', 'Click Buy'],
    checks: ["'Order placed' is shown"],
    pages: {
      buggy: { before: ['Your order'], verdict: 'reproduced' },
      fixed: { added: ['We received your purchase'], verdict: 'could_not_tell' },
    },
  },
  {
    name: 'a question and a comparison',
    report: `1. Open URL\n2. Click Book\n\nExpected: Is it "Free"?\nActual: I am overcharged by £5`,
    steps: ['Open /page', 'Click Book'],
    checks: [],
    pages: {
      fixed: { added: ['Fee £5'], verdict: 'could_not_tell', because: 'nothing exact to look for' },
    },
  },
  {
    name: 'a result of 200,000 characters',
    report: `1. Open URL\n\nActual: ${'A '.repeat(100_000)}`,
    steps: ['Open /page'],
    checks: [],
    pages: {
      buggy: { added: ['A'], verdict: 'could_not_tell', because: 'nothing exact to look for' },
    },
  },
  {
    name: 'a bug that shows only now and then',
    report: `1. Open URL\n2. Click Bid\n\nExpected: "You lead"\nActual: sometimes it says "Timed out"`,
    steps: ['Open /page', 'Click Bid'],
    checks: ["'You lead' is shown", "'Timed out' is not shown"],
    pages: {
      buggy: { added: ['You lead'], verdict: 'could_not_tell', because: 'only now and then' },
    },
  },
  {
    name: 'a matter of looks',
    report: `1. Open URL\n2. Click Show\n\nExpected: "Welcome" is centred\nActual: "Welcome" overlaps the logo`,
    steps: ['Open /page', 'Click Show'],
    checks: [],
    pages: {
      buggy: { added: ['Welcome'], verdict: 'could_not_tell', because: 'nothing exact to look for' },
    },
  },
];

export const TRIALS = SAMPLES.flatMap(({ name, report, pages }) =>
  Object.entries(pages).map(([state, page]) => ({ name, report, state, ...page })),
);
