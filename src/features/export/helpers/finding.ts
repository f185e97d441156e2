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

/** The positions of those that a person can see. */
function inSight(elements: Locator): Promise<number[]> {
  return elements.evaluateAll((all) => {
    const isHidden = (element: Element | null): boolean =>
      element !== null && ((window as unknown as Watched).isOutOfSight(element) || isHidden(element.parentElement));
    return all.flatMap((element, at) => (isHidden(element) ? [] : [at]));
  });
}

async function isShown(...ways: Ways): Promise<boolean> {
  await rest();
  return (await shown(...ways)) !== undefined;
}

async function expectShown(...ways: Ways): Promise<Locator> {
  let found: Locator | undefined;
  const message = 'the element that the step names is on the page';
  await expect.poll(async () => (found = await shown(...ways)) !== undefined, message).toBe(true);
  return found as Locator;
}

/** Waits for the element. If several fit, Playwright refuses to act on what this returns. */
async function find(...ways: Ways): Promise<Locator> {
  const all = await expectShown(...ways);
  if ((await all.count()) < 2) return all;
  const seen = await inSight(all);
  const links = await all.evaluateAll((elements) => elements.map((element) => element.closest('a')?.getAttribute('href')));
  const [link, ...others] = new Set(links);
  const isOneAddress = link && others.length === 0 && !/^(#|javascript:)/.test(link);
  if (seen.length === 1 || isOneAddress) return all.nth(seen[0] ?? 0);
  // An open dialog hides the page, and a form that was just typed in comes before a link.
  const isOneButton = links.filter((address) => !address).length === 1;
  const ahead = 'dialog:modal *, [aria-modal=true] *' + (isOneButton ? ', form:focus-within :is(button, input)' : '');
  return (await shown(all.and(page.locator(ahead)))) ?? all;
}

/** The text as a pattern. Quotes and '>' would end Playwright's selector, so they go by their codes. */
function escapeText(text: string): string {
  if (!text.trim()) throw new Error('The text to look for is empty');
  return text
    .trim()
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/[\x27‘’]/g, '[\\x27‘’]')
    .replace(/[\x22“”„]/g, '[\\x22“”„]')
    .replace(/…|(\\\.){3}/g, '(?:…|\\.{3})')
    .replace(/[\x60>/]/g, (sign) => '\\x' + sign.charCodeAt(0).toString(16))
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

const NOT_A_REPEAT = /^(?!.*\b(confirm|repeat|re-?type|re-?enter|again))/i;

/** "The password field" is not "Confirm password". */
function described(words: string): RegExp {
  return NOT_A_REPEAT.test(words) ? new RegExp(NOT_A_REPEAT.source + '.*' + partly(words).source, 'iu') : partly(words);
}

/** The page stands for its frames too. */
function inFrames(root: Root, ways: (root: Root) => Locator[]): Locator[] {
  return root === page ? page.frames().flatMap(ways) : ways(root);
}

function css(selector: string): Locator[] {
  return page.frames().map((frame) => frame.locator(selector));
}

function withRole(root: Root, roles: Parameters<Page['getByRole']>[0][], name: string | RegExp): Locator {
  return roles.map((role) => root.getByRole(role, { name: whole(name) })).reduce((all, next) => all.or(next));
}

function control(within: Root, name: string): Locator[] {
  return inFrames(within, (root) => [
    withRole(root, ['button', 'link', 'tab', 'menuitem'], name),
    withRole(root, ['checkbox', 'radio', 'switch', 'option', 'treeitem', 'combobox', 'textbox'], name),
    root.locator('a, button, summary, [role=button], [onclick]').filter({ hasText: whole(name) }),
    root.getByTitle(whole(name)).or(root.getByAltText(whole(name))),
  ]);
}

/** A tab is often a link, with a count after its name. */
function tabNamed(root: Root, name: string): Locator[] {
  const counted = new RegExp('^' + escapeText(name) + '\\s*\\(?\\d*\\)?$', 'i');
  return [withRole(root, ['tab'], counted), withRole(root, ['link', 'button'], counted)];
}

function controlOrText(root: Root, name: string): Locator[] {
  return [...control(root, name), ...inFrames(root, (frame) => [frame.getByText(whole(name)), ownText(frame, name)])];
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

function linkTo(root: Root, paths: string[]): Locator {
  return root.locator(paths.map((last) => 'a[href$="/' + last + '"]').join(', '));
}

const FIELDS =
  'input:not([type=checkbox], [type=radio], [type=submit], [type=button]), textarea, select, ' +
  '[contenteditable]:not([contenteditable=false]), [role=textbox], [role=combobox], [role=listbox]';

function field(within: Root, name: string | RegExp): Locator[] {
  return inFrames(within, (root) => {
    const byLabel = root.getByLabel(whole(name)).and(root.locator(FIELDS));
    const beside = root.getByText(whole(name)).locator('xpath=following-sibling::*[1]/descendant-or-self::*');
    return [
      byLabel.or(withRole(root, ['textbox', 'searchbox', 'combobox', 'listbox', 'spinbutton', 'slider'], name)),
      root.getByPlaceholder(whole(name)),
      beside.and(root.locator(FIELDS)),
    ];
  });
}

function fieldOfType(root: Root, type: string): Locator {
  return root.locator('input[type=' + type + ']').and(withRole(root, ['textbox', 'searchbox', 'combobox'], NOT_A_REPEAT));
}

function checkbox(within: Root, name: string | RegExp): Locator[] {
  return inFrames(within, (root) => [
    withRole(root, ['checkbox', 'switch', 'radio', 'menuitemcheckbox', 'menuitemradio'], name),
    // A styled box hides its input.
    root.locator('label[for], label:has([type=checkbox], [type=radio])').filter({ hasText: whole(name) }),
    root.getByText(whole(name)).locator('xpath=preceding-sibling::*[1][@type="checkbox"]'),
  ]);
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

const DIALOG = 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal, .dialog, .popup, .drawer';

const ITEMS = 'tr, li, article, [role=row], [role=listitem], .card, .tile, .item, .product, [class$=-card], [class$=-tile]';

/** The innermost rows, list items or cards that mention the name. */
function row(root: Root, name: string): Locator {
  const holders = page.locator(ITEMS).filter({ has: mention(name) });
  return root.locator(ITEMS).filter({ has: mention(name), hasNot: holders });
}

/** The part of the page that has this label, legend or heading. */
function section(root: Root, name: string): Locator {
  const byLabel = withRole(root, ['region', 'group', 'radiogroup', 'form', 'table', 'list', 'navigation', 'dialog', 'tabpanel'], name);
  const headed = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'summary'].map((tag) =>
    root
      .locator(tag, { hasText: whole(name) })
      .locator('xpath=ancestor::*[count(*) > 1 or self::section][not(self::header)][1][count(.//' + tag + ') = 1]'),
  );
  return headed.reduce((all, next) => all.or(next), byLabel);
}

/** id="order-summary" is "the order summary". */
function coded(root: Root, name: string): Locator {
  const codes = new Set(['-', '_', ''].map((joint) => JSON.stringify(name.trim().replace(/\s+/g, joint))));
  return root.locator([...codes].flatMap((code) => ['id', 'data-testid', 'class~'].map((key) => '[' + key + '=' + code + ' i]')).join(', '));
}

/** The targets that are closest to the name, without leaving its row or card. */
function near(root: Root, name: string, ...ways: Ways): Locator[] {
  const leavesItem = page.locator(ITEMS).filter({ has: mention(name) });
  return ways.flat().map((target) => {
    const holders = page.locator('*').filter({ has: mention(name) }).filter({ has: target });
    const around = root.locator('*').and(mention(name)).locator('xpath=ancestor-or-self::*').filter({ has: target });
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
