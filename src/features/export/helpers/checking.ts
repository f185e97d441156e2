// The helpers that check the page. See index.ts for the form that helpers take.
export const CHECKING = String.raw`
/** What a person sees of each element, in shadow DOM too, with a line for each block. */
function textsOf(elements: Locator): Promise<string[]> {
  return elements.evaluateAll((all) => {
    function read(node: Node): string {
      if (node instanceof Text) {
        const isVisible = !node.parentElement || getComputedStyle(node.parentElement).visibility === 'visible';
        return isVisible ? node.data.replace(/\s+/g, ' ') : '';
      }
      if (!(node instanceof Element) || node.matches('script, style, noscript, iframe, title, desc, canvas, video')) return '';
      const { display, visibility } = getComputedStyle(node);
      if (display === 'none' || (window as unknown as Watched).isOutOfSight(node)) return '';
      if (visibility !== 'visible' && node.matches('select, input')) return '';
      if (node instanceof HTMLSelectElement) return '\n' + Array.from(node.selectedOptions, (o) => o.label).join(', ') + '\n';
      if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement) {
        return /submit|button/.test(node.type) || all.includes(node) ? ' ' + node.value + ' ' : '';
      }
      let children = Array.from<Node>((node.shadowRoot ?? node).childNodes);
      if (node instanceof HTMLSlotElement) children = node.assignedNodes({ flatten: true });
      if (node.matches('details:not([open])')) children = children.filter((child) => child.nodeName === 'SUMMARY');
      const text = children.map(read).join('');
      const gap = node.matches('br') ? '\n' : /^(inline|contents)$/.test(display) ? '' : display.includes('inline') ? ' ' : '\n';
      return gap + text + gap;
    }
    return all.map((element) =>
      read(element).normalize().replace(/\p{Default_Ignorable_Code_Point}/gu, '').replace(/\s*\n\s*/g, '\n').trim(),
    );
  });
}

async function pageText(): Promise<string> {
  const texts = await textsOf(page.locator('body'));
  for (const frame of page.frames().slice(1)) {
    const isVisible = await frame.frameElement().then((element) => element.isVisible(), () => false);
    if (isVisible) texts.push(...(await textsOf(frame.locator('body'))));
  }
  return texts.join('\n');
}

/** The values after a label, as in "Total: 5" and "Your total is 5", or in the cell beside it. */
async function labelled(label: string): Promise<string[]> {
  const inLine = new RegExp('(?:^|\\s)' + escapeText(label) + '(?:\\s*:\\s*| is:? | #| (?=\\S*\\d))(.+?)(?:[.,;!](?: |$)|$)', 'i');
  const isColumn = (await page.locator('tr:not(:has(td)) > th', { hasText: whole(label) }).count()) > 0;
  const lines = (await pageText()).split('\n');
  return lines.flatMap((line, at) => (whole(label).test(line) ? (isColumn ? [] : (lines[at + 1] ?? [])) : (inLine.exec(line)?.[1] ?? [])));
}

type Place = () => Promise<string[]>;

/** What some elements show, and the values that have one of these labels. */
function place(ways: Ways, labels: string[] = []): Place {
  return async () => {
    const elements = await shown(...ways);
    const values = await Promise.all(labels.map(labelled));
    return [...(elements ? await textsOf(elements) : []), ...values.flat()];
  };
}

let isOnlyAsking = false;

/** Tries a check until it holds. Reading a page while it navigates throws, which is tried again too. */
function eventually(check: () => Promise<void>): Promise<void> {
  return isOnlyAsking ? check() : expect(check).toPass({ timeout: TIMEOUT, intervals: [50, 100, 250] });
}

/** Whether a check holds once the page is at rest. */
async function holds(check: () => Promise<void>): Promise<boolean> {
  await rest();
  isOnlyAsking = true;
  const result = await check().then(() => true, () => false);
  isOnlyAsking = false;
  return result;
}

function containing(text: string): RegExp {
  return new RegExp(escapeText(text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')), 'i');
}

async function expectText(text: string, where?: Place): Promise<void> {
  await eventually(async () => {
    const texts = where ? await where() : [await pageText(), ...notices];
    expect(texts.join('\n')).toMatch(containing(text));
  });
  errorPages.delete(page);
}

async function expectExactText(text: string, where?: Place): Promise<void> {
  const collapse = (words: string) => words.replace(/\s+/g, ' ').trim();
  await eventually(async () => {
    const texts = where
      ? await where()
      : [...(await textsOf(page.getByText(text, { exact: true }).filter({ visible: true }))), ...(await pageText()).split('\n'), ...notices];
    expect(texts.map(collapse)).toContain(collapse(text));
  });
  errorPages.delete(page);
}

async function countOf(ways: Ways): Promise<number> {
  const elements = await shown(...ways);
  return elements ? (await inSight(elements)).length : 0;
}

/** Absence needs every way to find nothing. */
async function countAnyOf(ways: Ways): Promise<number> {
  return Math.max(...(await Promise.all(ways.flat().map((way) => countOf([way])))));
}

async function expectVisible(...ways: Ways): Promise<void> {
  await eventually(async () => expect(await countOf(ways), 'visible elements').toBeGreaterThan(0));
  errorPages.delete(page);
}

async function expectRequestsToFinish(): Promise<void> {
  await rest();
  await expect.poll(() => Array.from(unfinished.keys(), (request) => request.url()), 'unanswered requests').toEqual([]);
}

function expectNoErrorPage(): void {
  expect(page.url(), 'the page has loaded').toMatch(/^http/);
  expect(errorPages.get(page), 'the error status of the page').toBeUndefined();
}

const SPINNERS =
  '[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:not([value]), [class*=spinner i], [class*=skeleton i], .loader, .loading';

/** Finding nothing proves nothing on a page that is still loading, or on an error page. */
async function expectLoaded(): Promise<void> {
  await expectRequestsToFinish();
  await eventually(async () => {
    const signs = await page.locator(SPINNERS).filter({ visible: true }).evaluateAll((all) =>
      // A class name alone proves little, so that element must be moving too.
      all.filter((sign) => sign.matches('[aria-busy], [role], progress') || sign.getAnimations({ subtree: true }).length > 0).length,
    );
    expect(signs, 'loading indicators').toBe(0);
    const text = await pageText();
    expect(text, 'the page has finished loading').not.toMatch(/^((loading|please wait|one moment)( .{1,30})?(…|\.{3})|loading|please wait)$/im);
    if (!text) expect(await shown(page.locator('img, svg, canvas, video, input, button')), 'the page is not blank').toBeDefined();
  });
  expectNoErrorPage();
}

async function expectTextGone(texts: string[], where?: Place): Promise<void> {
  await expectLoaded();
  await eventually(async () => {
    const seen = where ? (await where()).join('\n') : await pageText();
    for (const text of texts) expect(seen).not.toMatch(containing(text));
  });
  expectNoErrorPage();
}

/** A message that showed and faded was shown all the same, and a place that is missing has no text either. */
async function expectNoText(texts: string[], where?: Place): Promise<void> {
  if (where) await eventually(async () => expect(await where(), 'the place is on the page').not.toEqual([]));
  await expectTextGone(texts, where);
  const messages = where ? [] : notices.filter((notice) => !/ing\b.*(…|\.{3})\s*$/.test(notice));
  for (const text of texts) expect(messages.join('\n'), 'messages since the last action').not.toMatch(containing(text));
}

async function expectCount(count: number, ...ways: Ways): Promise<void> {
  await (count === 0 ? expectLoaded() : rest());
  await eventually(async () => expect(await (count === 0 ? countAnyOf(ways) : countOf(ways)), 'visible elements').toBe(count));
}

/** A link is disabled by its style alone. */
async function expectEnabled(target: Locator, isEnabled: boolean): Promise<void> {
  await eventually(async () => {
    const looksDisabled = await target.evaluate((element) => element.matches('.disabled') || getComputedStyle(element).pointerEvents === 'none');
    expect((await target.isEnabled()) && !looksDisabled, 'the element is enabled').toBe(isEnabled);
  });
}

/** A list has its option's text as well as its value. */
async function expectValue(target: Locator, value: string): Promise<void> {
  await eventually(async () => {
    const own = await target.evaluate((element) => (element as HTMLInputElement).value);
    expect([own, ...(await textsOf(target))]).toContain(value);
  });
}

async function expectUrl({ pathIs, contains, endsWith }: Record<string, string | undefined>): Promise<void> {
  const plain = (text: string) => unescapeUrl(text).replace(/\/$/, '');
  await eventually(async () => {
    const url = new URL(page.url());
    if (contains !== undefined) expect(unescapeUrl(url.href)).toMatch(containing(unescapeUrl(contains)));
    if (endsWith !== undefined) expect(plain(url.href).slice(-plain(endsWith).length)).toBe(plain(endsWith));
    if (pathIs === undefined) return;
    const wanted = new URL(pathIs, url.origin);
    for (const part of ['host', 'pathname', 'search', 'hash'] as const) {
      if (wanted[part]) expect(plain(url[part]), 'the ' + part + ' of ' + url.href).toBe(plain(wanted[part]));
    }
  });
}

async function expectDownload(glob: string, text?: string): Promise<void> {
  const pattern = escapeText(glob).replace(/\\\{(.*?)\\\}/g, (_, choices: string) => '(' + choices.replaceAll(',', '|') + ')');
  const name = new RegExp('^' + pattern.replaceAll('\\*', '.*').replaceAll('\\?', '.') + '$', 'i');
  await expect.poll(() => downloads.map((file) => file.suggestedFilename())).toContainEqual(expect.stringMatching(name));
  const named = downloads.filter((file) => name.test(file.suggestedFilename()));
  const contents = await Promise.all(named.map(async (file) => readFile(await file.path(), 'utf8')));
  if (text !== undefined) expect(contents.join('\n')).toMatch(containing(text));
}

async function expectNone(problems: string[], ignored: string[] = []): Promise<void> {
  await expectRequestsToFinish();
  expect(problems.filter((problem) => !ignored.some((part) => part && problem.includes(part)))).toEqual([]);
}
`;
