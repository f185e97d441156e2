// The helpers that find elements. See index.ts for the form that helpers take.
export const FINDING = String.raw`
/** Ways to find an element, the best first. */
type Ways = (Locator | Locator[])[];

type Root = Page | Frame | Locator;

/** The visible elements of the first way that has any. */
async function shown(...ways: Ways): Promise<Locator | undefined> {
  for (const way of ways.flat()) {
    const visible = way.filter({ visible: true });
    if ((await visible.count()) > 0) return visible;
  }
  return undefined;
}

async function isShown(...ways: Ways): Promise<boolean> {
  await rest();
  return (await shown(...ways)) !== undefined;
}

/** Waits for the element. If several fit, Playwright refuses to act on what this returns. */
async function find(...ways: Ways): Promise<Locator> {
  let found: Locator | undefined;
  const message = 'the element that the step names is on the page';
  await expect.poll(async () => (found = await shown(...ways)) !== undefined, message).toBe(true);
  const all = found as Locator;
  const links = await all.evaluateAll((elements) =>
    elements.map((element) => (element.matches('a[href]:not([href^="#"], [onclick])') ? element.getAttribute('href') : null)),
  );
  if (links.length < 2) return all;
  if (links.every((link) => link && link === links[0] && !link.startsWith('javascript:'))) return all.first();
  // An open dialog hides the page, and a form that was just typed in comes before a link.
  const isOneButton = links.filter((link) => !link).length === 1;
  const ahead = 'dialog:modal *, [aria-modal=true] *' + (isOneButton ? ', form:focus-within :is(button, input)' : '');
  return (await shown(all.and(page.locator(ahead)))) ?? all;
}

/** The text as a pattern. Quotes and '>' would end Playwright's selector, so they go by their codes. */
function escapeText(text: string): string {
  if (!text.trim()) throw new Error('The text to look for is empty');
  return text
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/[\x22\x27\x60>/]/g, (sign) => '\\x' + sign.charCodeAt(0).toString(16))
    .replace(/\s+/g, '\\s+');
}

/** The whole name in any case: 'Save' fits "save *" and "Save (3)", but not "Save draft". */
function whole(name: string | RegExp): RegExp {
  if (name instanceof RegExp) return name;
  const words = escapeText(name).replace(/(?<=\p{L})(-|\\s\+)(?=\p{L})/gu, '[\\s-]*');
  const trim = '[\\s*:…←→‹›«»\\p{So}\\p{Co}\\uFE0F]*';
  return new RegExp('^\\+?' + trim + words + '(\\s*\\(\\d+\\))?' + trim + '$', 'iu');
}

function partly(words: string): RegExp {
  return new RegExp('(?<![\\p{L}\\p{N}])' + escapeText(words) + '(?![\\p{L}\\p{N}])', 'iu');
}

function withRole(root: Root, roles: Parameters<Page['getByRole']>[0][], name: string | RegExp): Locator {
  return roles.map((role) => root.getByRole(role, { name: whole(name) })).reduce((all, next) => all.or(next));
}

function control(root: Root, name: string): Locator[] {
  return [
    withRole(root, ['button', 'link', 'tab', 'menuitem'], name),
    withRole(root, ['checkbox', 'radio', 'switch', 'option', 'treeitem', 'combobox', 'textbox'], name),
    root.locator('a, button, summary, [role=button]').filter({ hasText: whole(name) }),
    root.getByTitle(whole(name)).or(root.getByAltText(whole(name))),
  ];
}

function controlOrText(root: Root, name: string): Locator[] {
  return [...control(root, name), root.getByText(whole(name)), ownText(root, name)];
}

/** An element with these words directly in it, whatever its children say. */
function ownText(root: Root, name: string): Locator {
  return root.locator('text=' + JSON.stringify(name));
}

function icon(root: Root, words: string[]): Locator[] {
  const classes = words.filter((word) => /^[a-z]{3,}$/.test(word)).map((word) => '[class$="-' + word + '"]');
  const drawn = ':is(' + classes.join(', ') + ')';
  return [...words.flatMap((word) => control(root, word)), root.locator(':is(a, button):is(' + drawn + ', :has(' + drawn + '))')];
}

const FIELDS =
  'input:not([type=checkbox], [type=radio], [type=submit], [type=button]), textarea, select, ' +
  '[contenteditable]:not([contenteditable=false]), [role=textbox], [role=combobox], [role=listbox]';

function field(root: Root, name: string | RegExp): Locator[] {
  const labelled = root.getByLabel(whole(name)).and(root.locator(FIELDS));
  const beside = root.getByText(whole(name)).locator('xpath=following-sibling::*[1]/descendant-or-self::*');
  return [
    labelled.or(withRole(root, ['textbox', 'searchbox', 'combobox', 'listbox', 'spinbutton', 'slider'], name)),
    root.getByPlaceholder(whole(name)),
    beside.and(root.locator(FIELDS)),
  ];
}

function checkbox(root: Root, name: string | RegExp): Locator[] {
  return [
    withRole(root, ['checkbox', 'switch', 'radio', 'menuitemcheckbox', 'menuitemradio'], name),
    // A styled box hides its input.
    root.locator('label').filter({ hasText: whole(name) }),
  ];
}

/** An option is not visible itself, so a native list stands for it. */
function choice(root: Root, name: string): Locator[] {
  return [
    withRole(root, ['radio', 'checkbox', 'option', 'menuitemradio'], name),
    root.locator('select').filter({ has: page.locator('option', { hasText: whole(name) }) }),
    ...controlOrText(root, name),
  ];
}

/** A code such as INV-12 may stand in a longer text. A name must be all of it. */
function mention(name: string): Locator {
  return page.getByText(/[\d@]/.test(name) ? partly(name) : whole(name)).or(ownText(page, name));
}

const ITEMS = 'tr, li, article, .card, [role=row], [role=listitem]';

/** The innermost rows, list items or cards that mention the name. */
function row(root: Root, name: string): Locator {
  const holders = page.locator(ITEMS).filter({ has: mention(name) });
  return root.locator(holders).filter({ hasNot: holders });
}

/** The part of the page that has this label, legend or heading. */
function section(root: Root, name: string): Locator {
  const labelled = withRole(root, ['region', 'group', 'radiogroup', 'form', 'table', 'list', 'navigation', 'dialog', 'tabpanel'], name);
  const headed = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'summary'].map((tag) =>
    root
      .locator(tag, { hasText: whole(name) })
      .locator('xpath=ancestor::*[count(*) > 1][not(self::header)][1][count(.//' + tag + ') = 1]'),
  );
  return headed.reduce((all, next) => all.or(next), labelled);
}

/** The targets that are closest to the name, without leaving its row or card. */
function near(root: Root, name: string, ...ways: Ways): Locator[] {
  const leavesItem = page.locator(ITEMS).filter({ has: mention(name) });
  return ways.flat().map((target) => {
    const holders = page.locator('*').filter({ has: mention(name) }).filter({ has: target });
    const around = root.locator(mention(name)).locator('xpath=ancestor-or-self::*').filter({ has: target });
    return around.filter({ hasNot: holders }).filter({ hasNot: leavesItem }).locator(target);
  });
}

function nth(index: number, ...ways: Ways): Locator[] {
  return ways.flat().map((way) => way.filter({ visible: true }).nth(index));
}

function submitButton(root: Root): Locator[] {
  const button = ':is([type=submit], button:not([type]))';
  return [root.locator('form:focus-within ' + button), root.locator('form ' + button), root.locator(button)];
}
`;
