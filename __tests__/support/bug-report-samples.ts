// Model-written bug reports. Each has the page on which its bug shows, and the page once it is mended.
import { answer } from './suite.ts';

const says = (button, text) => `<button onclick="out.textContent='${text}'">${button}</button><p id="out"></p>`;
const posts = (button, url) =>
  `<button onclick="fetch('${url}', { method: 'POST' }).then((r) => { if (r.ok) out.textContent = 'All done' })">${button}</button><p id="out"></p>`;
const tasks = (onclick) =>
  `<ul><li>Laundry <button onclick="${onclick}">Delete</button><li>Taxes <button>Delete</button></ul><p id="out"></p>`;
const field = (label, oninput = '') => `<label>${label} <input oninput="${oninput}"></label>`;

export const SHARED_ROUTES = {
  '/api/down': answer(503, 'Unavailable'),
  '/api/up': answer(200, '{}'),
  '/billing': '<h1>Billing</h1>',
  '/home': '<h1>Home</h1>',
};

/** `verdicts` are those on the buggy and the mended page. Without one for a page, that page is not tried. */
export const SAMPLES = [
  {
    name: 'an issue form',
    report: `### What happened?\n\nThe fare is "€14.00"\n\n### Steps to reproduce\n\n1. Open URL\n2. Click "Get fare"\n\n### What did you expect to happen?\n\nThe fare is "€4.00"\n\n### Relevant log output\n\n_No response_`,
    buggy: says('Get fare', 'Fare: €14.00'),
    mended: says('Get fare', 'Fare: €4.00'),
    verdicts: ['reproduced', 'not_reproduced'],
  },
  {
    name: 'the classic template, with CRLF and its comments left in',
    report: `**Describe the bug**\r\n<!-- What is the bug? -->\r\nRenewing fails.\r\n\r\n**To Reproduce**\r\n1. Go to 'URL'\r\n2. Click on 'Renew'\r\n3. See error\r\n\r\n**Additional context**\r\nThe network tab shows the call returning 503.\r\n`,
    buggy: posts('Renew', '/api/down'),
    verdicts: ['reproduced'],
  },
  {
    name: "Jira's markup",
    report: `h3. Steps\n# Open URL\n# Type "Zoë" into *Name*\n# Click *Save*\n\nh3. Actual result\nError "Name is invalid" is displayed\n\nh3. Expected result\n"Profile stored" is displayed`,
    mended: field('Name') + says('Save', 'Profile stored'),
    verdicts: [undefined, 'not_reproduced'],
  },
  {
    name: 'a test case in a table',
    report: `TC-7 Negative amounts\n\n| # | Action |\n|---|---|\n| 1 | Open URL |\n| 2 | Enter -5 in Amount |\n| 3 | Click Give |\n\nExpected result: it is rejected\nActual result: "Thank you" is displayed`,
    buggy: field('Amount') + says('Give', 'Thank you'),
    verdicts: ['reproduced'],
  },
  {
    name: 'bullets, with a message that a mended page shows too',
    report: `cant delete\n- open URL\n- click Delete next to Laundry\n\nit says "Task deleted" but Laundry is still in the list. should be gone`,
    buggy: tasks("out.textContent='Task deleted'"),
    mended: tasks("out.textContent='Task deleted'; this.parentNode.remove()"),
    verdicts: ['reproduced', 'not_reproduced'],
  },
  {
    name: 'the past tense, with the expected amount elsewhere on the page',
    report: `Hello!\n\n1. I went to URL\n2. I clicked Add to order\n\nThe total shows $NaN instead of $18.00.`,
    buggy: `<p>Large: $18.00</p>${says('Add to order', 'Total: $NaN')}`,
    verdicts: ['reproduced'],
  },
  {
    name: 'a pasted console error',
    report:
      'Repro:\n1) URL\n2) Click Yearly\n\nConsole:\n```\nUncaught ReferenceError: totals is not defined\n    at chart.js:3\n```',
    buggy: '<button onclick="totals()">Yearly</button>',
    verdicts: ['reproduced'],
  },
  {
    name: 'a wrong destination',
    report: `Step 1: Open URL\nStep 2: Click Upgrade\nExpected: I am taken to /billing\nActual: there is no error and I land on /home`,
    buggy: '<a href="/home">Upgrade</a>',
    mended: '<a href="/billing">Upgrade</a>',
    verdicts: ['reproduced', 'not_reproduced'],
  },
  {
    name: "a field's value",
    report: `1. Open URL\n2. Enter "555-0142" in Phone\n3. Reload the page\n\nExpected: Phone still contains "555-0142"\nActual: it is blank`,
    mended: `${field('Phone', 'sessionStorage.phone = this.value')}<script>document.querySelector('input').value = sessionStorage.phone ?? ''</script>`,
    verdicts: [undefined, 'not_reproduced'],
  },
  {
    name: 'a disabled button',
    report: `Steps to Reproduce:\n1. Open URL\n2. Tick "I agree"\n\nActual: The Continue button is disabled\nExpected: The Continue button is enabled`,
    buggy: '<label><input type="checkbox"> I agree</label><button disabled>Continue</button>',
    verdicts: ['reproduced'],
  },
  {
    name: 'a button that does nothing',
    report: `## Steps\n* Browse to URL\n* Click Next\n\n## Expected\nIt shows "Page 2"\n\n## Actual\nNothing happens`,
    buggy: '<p>Page 1</p><button>Next</button>',
    verdicts: ['reproduced'],
  },
  {
    name: 'counts on one line',
    report: `1. Go to URL 2. Click Mark as read\nExpected: 2 unread\nGot: 4 unread`,
    buggy: says('Mark as read', '4 unread'),
    verdicts: ['reproduced'],
  },
  {
    name: 'a symptom that is also in the help text',
    report: `1. Open URL\n2. Click Track\n\nActual: "Parcel not found"\nExpected: the status`,
    mended: `<p>Seeing "Parcel not found"? Wait a day.</p>${says('Track', 'On its way')}`,
    verdicts: [undefined, 'could_not_tell'],
  },
  {
    name: 'markup as the very input',
    report: `1. Open URL\n2. Type "Hi {{name}} <img src=a>" into Note\n3. Click Save\n\nActual: it says "Template error"`,
    buggy: `${field('Note', 'window.note = this.value')}<button onclick="if (note === 'Hi {{name}} <img src=a>') this.after('Template error')">Save</button>`,
    verdicts: ['reproduced'],
  },
  {
    name: "an amount that is also an item's price",
    report: `1. Open URL\n2. Click Checkout\n\nExpected: The total is $25\nActual: The total is $20`,
    mended: `${says('Checkout', 'Total: $25.00')}<p>Mug $20.00</p>`,
    verdicts: [undefined, 'not_reproduced'],
    warnings: ['the suite and the test cannot yet tell the bug from its fix; edit their checks'],
  },
  {
    name: "GitLab's template, with fields as pairs",
    report: `## Steps to reproduce\n\n1. Open the fares page (URL)\n1. Town: Leeds\n1. Click Add\n\n## What is the current *bug* behavior?\n\nThe stop is called \`null\`\n\n## What is the expected *correct* behavior?\n\nThe stop is called \`Leeds\`\n\n/label ~bug`,
    mended: `${field('Town', 'window.town = value')}<button onclick="out.textContent = town">Add</button><p id="out"></p>`,
    verdicts: [undefined, 'not_reproduced'],
  },
  {
    name: "a tester's shorthand, and a reload by key",
    report: `STR:\n # Launch the app at URL\n # Click Delete next to Laundry\n # F5\nER: it stays deleted\nAR: "Laundry" is back`,
    buggy: tasks('this.parentNode.remove()'),
    verdicts: ['reproduced'],
  },
  {
    name: 'a step that is not in the list',
    report: `1. Open URL\n2. Click Next\n\nThen click Confirm.\n\nActual: It says "Card declined"`,
    buggy: says('Next', 'Step 2'),
    verdicts: ['could_not_tell'],
  },
  {
    name: 'a complaint that cannot be checked, beside a wish that can',
    report: `1. Open URL\n2. Click Add\n\nExpected: The cart shows "Mug" and the badge goes up\nActual: Nothing changes in the badge`,
    buggy: says('Add', 'Mug'),
    verdicts: ['could_not_tell'],
  },
  {
    name: "a symptom that comes of lacking the reporter's data",
    report: `Preconditions: my account has orders\n\nSteps:\n1. Open URL\n2. Click Orders\n\nActual: It says "No orders yet"`,
    mended: says('Orders', 'No orders yet'),
    verdicts: [undefined, 'could_not_tell'],
  },
  {
    name: 'a result of 200,000 characters',
    report: `1. Open URL\n\nActual: ${'A '.repeat(100_000)}`,
    buggy: '<p>A</p>',
    verdicts: ['could_not_tell'],
  },
  {
    name: 'missing steps',
    report: `### What happened?\n\nThe numbers on URL are wrong\n\n### Steps to reproduce\n\n_No response_`,
    buggy: '<p>42</p>',
    verdicts: ['could_not_tell'],
  },
  {
    name: 'a login that is not given',
    report: `1. Log in as an admin\n2. Open URL\n\nExpected: "March"\nActual: "February"`,
    buggy: '<p>February</p>',
    verdicts: ['could_not_tell'],
  },
  {
    name: 'a bug that shows only now and then',
    report: `1. Open URL\n2. Click Bid\n\nExpected: "You lead"\nActual: sometimes it says "Timed out"`,
    buggy: says('Bid', 'You lead'),
    verdicts: ['could_not_tell'],
  },
  {
    name: 'a matter of looks',
    report: `1. Open URL\n2. Click Show\n\nExpected: "Welcome" is centred\nActual: "Welcome" overlaps the logo`,
    buggy: says('Show', 'Welcome'),
    verdicts: ['could_not_tell'],
  },
];
