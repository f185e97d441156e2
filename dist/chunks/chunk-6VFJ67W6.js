import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  package_default
} from "./chunk-XYZ5E2TZ.js";
import {
  iconWords,
  pageWords,
  purposeWords
} from "./chunk-YBX2I27N.js";
import {
  Source,
  bindCheck,
  capturedBy,
  isElementAction,
  keysOf,
  methodOf,
  named,
  parseAssertion,
  parseSentence,
  targetOfHint,
  typedValues,
  validate
} from "./chunk-QO26RHS7.js";
import {
  fillIn,
  unfilled,
  variablesIn
} from "./chunk-AMEXU3HQ.js";
import {
  escapeRegExp
} from "./chunk-REVHPYEP.js";
import {
  UsageError,
  messageOf
} from "./chunk-NXEYHQYW.js";

// src/export/project.ts
import fs2 from "node:fs/promises";
import path2 from "node:path";

// src/export/scaffold.ts
var VERSION = package_default.devDependencies["@playwright/test"];
var CONFIG = `import { defineConfig } from '@playwright/test';

export default defineConfig({
  reporter: 'list',
  use: {
    launchOptions: { executablePath: process.env.TRACEWIRE_BROWSER_PATH || undefined },
    screenshot: 'only-on-failure',
  },
});
`;
var PACKAGE = {
  name: "exported-test",
  private: true,
  scripts: { test: "playwright test" },
  devDependencies: { "@playwright/test": VERSION }
};
var DOCKERFILE = `# The image holds the browsers of this Playwright version, so change both versions together.
FROM mcr.microsoft.com/playwright:v${VERSION}-noble
USER pwuser
WORKDIR /home/pwuser
RUN npm install --no-audit --no-fund @playwright/test@${VERSION}
COPY playwright.config.* *.spec.ts ./
CMD ["npx", "playwright", "test"]
`;
var SCAFFOLD = {
  "playwright.config.ts": CONFIG,
  "package.json": `${JSON.stringify(PACKAGE, null, 2)}
`,
  Dockerfile: DOCKERFILE
};

// src/export/case.ts
import path from "node:path";

// src/export/code.ts
import { randomUUID } from "node:crypto";
var WIDTH = 100;
var NONCE = randomUUID().replaceAll("-", "");
var MARK = new RegExp(`\\$\\{${NONCE}([^{}\\s]+)\\}`, "g");
var marked = (name) => unfilled(NONCE + name);
function unmarked(text) {
  return text.replace(MARK, (_, name) => unfilled(name));
}
function hasVariable(text) {
  return text.includes(NONCE);
}
function partsOf(text) {
  return text.split(MARK);
}
function escaped(text, quote) {
  return text.replaceAll("\\", "\\\\").replaceAll(quote, `\\${quote}`).replaceAll("\n", "\\n").replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`);
}
function literal(text) {
  const quote = text.includes("'") && !text.includes('"') ? '"' : "'";
  return quote + escaped(text, quote) + quote;
}
var Variables = class {
  names = /* @__PURE__ */ new Set();
  captured = /* @__PURE__ */ new Set();
  /** The variable that stands for each secret which has been met so far. */
  standIns = /* @__PURE__ */ new Map();
  #secrets;
  constructor(secrets) {
    const patterns = secrets.toSorted((a, b) => b.length - a.length).map((secret) => secret.length < 4 ? `(?<!\\w)${escapeRegExp(secret)}(?!\\w)` : escapeRegExp(secret));
    this.#secrets = new RegExp(patterns.join("|") || "(?!)", "g");
  }
  /** The text with a marked variable in place of each secret. It has the same value when the test runs. */
  conceal(text) {
    const standIn = (secret) => {
      const name = this.standIns.get(secret) ?? `TRACEWIRE_SECRET_${this.standIns.size + 1}`;
      this.standIns.set(secret, name);
      this.names.add(name);
      return marked(name);
    };
    return partsOf(text).map((part, at) => at % 2 ? marked(part) : part.replace(this.#secrets, standIn)).join("");
  }
  /** Whether the words are known now, so that other words may be made from them. */
  isPlain(text) {
    return !hasVariable(this.conceal(text));
  }
  /** A title or a message, with variables and secrets by name. */
  shown(text) {
    return unmarked(this.conceal(text));
  }
  place(name) {
    return /^[a-z_]\w*$/i.test(name) ? `vars.${name}` : `vars[${literal(name)}]`;
  }
  /** An expression for a text that may hold marked variables. */
  code(text) {
    const read = (name) => this.captured.has(name) ? `captured(${literal(name)})` : this.place(name);
    return template(this.conceal(text), read);
  }
  /** Memory holds variables by name. */
  mark(remembered) {
    return remembered.replace(/\$\{([^{}\s]+)\}/g, (all, name) => this.names.has(name) ? marked(name) : all);
  }
};
function template(text, read) {
  const parts = partsOf(text);
  if (parts.length === 1) return literal(text);
  if (parts.length === 3 && !parts[0] && !parts[2]) return read(parts[1]);
  const inner = parts.map((part, at) => at % 2 ? `\${${read(part)}}` : escaped(part, "`").replaceAll("$", "\\$"));
  return `\`${inner.join("")}\``;
}
function indent(lines) {
  return lines.map((line) => line.replace(/^(?=.)/gm, "  "));
}
function block(head, body, tail = "}") {
  return [`${head} {`, ...indent(body), tail];
}
function enclosed(open, items, close) {
  const line = open + items.join(", ") + close;
  if (items.length < 2 || line.length <= WIDTH && !line.includes("\n")) return line;
  return [open, ...indent(items.map((item) => `${item},`)), close].join("\n");
}
function call(name, ...args) {
  const given = args.filter((arg) => arg !== void 0);
  return enclosed(`${name}(`, given, ")");
}
function list(items) {
  return enclosed("[", items, "]");
}
function object(fields) {
  const given = Object.entries(fields).flatMap(([key, value]) => value === void 0 ? [] : `${key}: ${value}`);
  return `{ ${given.join(", ")} }`;
}
var NotExportable = class extends Error {
};

// src/export/locators.ts
var SELECTORS = {
  button: "button, [role=button], input[type=submit], input[type=button]",
  link: "a[href], [role=link]",
  field: "input:not([type=checkbox], [type=radio], [type=submit], [type=button]), textarea",
  checkbox: "[type=checkbox], [role=checkbox], [role=switch]",
  radio: "[type=radio], [role=radio]",
  list: "select, [role=combobox], [role=listbox]",
  tab: "[role=tab]",
  option: "[role=option], [role=menuitem]",
  icon: "svg, [class*=icon]",
  row: "tr:has(td), [role=row]:has([role=cell], [role=gridcell])",
  item: ":is(li, article, .card, [role=listitem]):not(nav *)",
  column: ".column",
  section: "section, fieldset, [role=region]",
  dialog: "dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal, .dialog, .popup, .drawer",
  form: "form",
  table: "table, [role=table], [role=grid]",
  menu: "nav, [role=navigation], [role=menu], [role=menubar]",
  header: "header, [role=banner], #header, .header",
  footer: "footer, [role=contentinfo], #footer, .footer",
  sidebar: "aside, [role=complementary], [id*=sidebar i], [class*=sidebar i]",
  main: "main, [role=main]",
  frame: "iframe",
  image: "img, [role=img]",
  heading: "h1, h2, h3, h4, h5, h6, [role=heading]",
  notice: ":is([role=alert], [role=status], [aria-live], [id*=toast i], [class*=toast i], [class*=snack i], [class*=flash i], [class*=notif i], [class*=alert i]):not(:empty)",
  spinner: "[role=progressbar], [aria-busy=true], progress, [class*=spinner i], [class*=skeleton i], .loader, .loading",
  text: "p"
};
var CONTROL = /^(button|link|field|checkbox|radio|list|tab|option|icon|text)$/;
var TYPED_FIELDS = { email: "email", password: "password", search: "search", phone: "tel" };
var NEVER_IN_A_NAME = /(^| )(button|field|checkbox|dropdown|icon|section|dialog|row|footer)$|(^| )the /;
function waysTo(target, use, variables, root = "page") {
  const ways = [
    ...target.css ? [`${root === "page" ? "css(" : `${root}.locator(`}${variables.code(target.css)})`] : [],
    ...likelyReadings(target).flatMap((reading) => new Finder(variables, root).ways(reading, use))
  ];
  if (ways.length === 0) throw new NotExportable(`${unmarked(target.phrase)} cannot be written as a locator`);
  return [...new Set(ways)];
}
function likelyReadings({ readings }) {
  const isClutter = ({ name = "", literal: isLiteral, scope }) => !isLiteral && NEVER_IN_A_NAME.test(name) || scope !== void 0 && isClutter(scope);
  const likely = readings.filter((reading) => !isClutter(reading));
  const couldBeName = ({ name = "", kind, scope }) => !kind && !scope && new RegExp("^\\p{Lu}", "u").test(name);
  const isSure = likely.some(({ kind, scope }) => kind || scope?.kind);
  return likely.length === 0 ? readings : isSure ? likely : [.../* @__PURE__ */ new Set([...readings.filter(couldBeName), ...likely])];
}
var Finder = class {
  #variables;
  #root;
  constructor(variables, root) {
    this.#variables = variables;
    this.#root = root;
  }
  ways(reading, use) {
    const { scope, ordinal } = reading;
    const inside = (root) => this.#inside(root, reading, use);
    const isByNeighbour = scope?.name && !scope.ordinal && (scope.relation === "near" || !scope.kind);
    const anywhere = isByNeighbour ? inside("page.mainFrame()") : [];
    const ways = !scope ? inside(this.#root) : [
      ...scope.relation === "near" && !scope.kind ? [] : this.#places(scope).flatMap(inside),
      ...isByNeighbour && /near|in/.test(scope.relation) && anywhere.length > 0 ? this.#outer(scope).map((root) => call("near", root, this.#name(scope), ...anywhere)) : []
    ];
    return ordinal && ways.length > 0 ? [call("nth", String(ordinal > 0 ? ordinal - 1 : ordinal), ...ways)] : ways;
  }
  #name({ name = "" }) {
    return this.#variables.code(name);
  }
  #outer({ scope }) {
    return scope ? this.#places(scope) : [this.#root];
  }
  /** One locator for each thing that the scope may be. */
  #places(scope) {
    if (scope.relation === "above") return [];
    const { ordinal, kind } = scope;
    const position = ordinal ? `.filter({ visible: true }).nth(${ordinal > 0 ? ordinal - 1 : ordinal})` : "";
    const content = kind === "frame" ? ".contentFrame().locator('body')" : "";
    return this.#outer(scope).flatMap((root) => this.#areas(root, scope).map((area) => area + position + content));
  }
  #areas(root, reading) {
    const { kind } = reading;
    const name = this.#name(reading);
    const ofKind = kind && `${root}.locator(${literal(SELECTORS[kind])})`;
    if (!reading.name) return ofKind ? [ofKind] : [];
    if (kind === "row" || kind === "item") return [`row(${root}, ${name})`];
    if (kind === "frame") return [`${ofKind}.and(${root}.getByTitle(partly(${name})))`];
    if (kind === "image") return [`${root}.getByRole('img', { name: partly(${name}) })`];
    if (kind === "heading") return [`${root}.getByRole('heading', { name: whole(${name}) })`];
    const holdsName = /^(dialog|notice|form|table|menu)$/.test(kind ?? "");
    return [
      `section(${root}, ${name})`,
      ...holdsName ? [`${ofKind}.filter({ hasText: partly(${name}) })`] : [],
      ...kind ? [`coded(${root}, ${name})`] : []
    ];
  }
  #inside(root, reading, use) {
    const { kind, described, name: words } = reading;
    const name = this.#name(reading);
    if (use === "submit") return [`submitButton(${root})`];
    if (use === "file" && !words) return [`${root}.locator('input[type=file]')`];
    if (!words) return this.#areas(root, reading);
    const byLabel = (finder) => [
      `${finder}(${root}, ${name})`,
      ...described ? [`${finder}(${root}, described(${name}))`] : []
    ];
    const type = TYPED_FIELDS[purposeWords(words)[0] ?? ""];
    const fields = [...byLabel("field"), ...typeof type === "string" ? [`fieldOfType(${root}, '${type}')`] : []];
    if (use === "field") return fields;
    if (use === "list") return [...byLabel("field"), `${root}.getByRole('group', { name: whole(${name}) })`];
    if (use === "toggle") return byLabel("checkbox");
    if (use === "file") return [...byLabel("field"), `controlOrText(${root}, ${name})`];
    if (use === "choose") return [`choice(${root}, ${name})`];
    if (use === "absent" && (kind === "row" || kind === "item"))
      return [`${root}.locator(ITEMS).filter({ hasText: partly(${name}) })`];
    if (kind && !CONTROL.test(kind)) return this.#areas(root, reading);
    if (kind === "field" || kind === "list") return fields;
    if (kind === "checkbox" || kind === "radio") return byLabel("checkbox");
    if (kind === "icon" && this.#variables.isPlain(words)) {
      return [call("icon", root, list([.../* @__PURE__ */ new Set([words, ...iconWords(words)])].map(literal)))];
    }
    if (use === "area" && !kind) return ["section", "field", "coded"].map((finder) => `${finder}(${root}, ${name})`);
    if (use === "visit") {
      const paths = this.#variables.isPlain(words) ? pageWords(words).filter((word) => /^[a-z]+$/.test(word)) : [];
      return [
        `control(${root}, ${name})`,
        ...paths.length > 0 ? [call("linkTo", root, list(paths.map(literal)))] : []
      ];
    }
    const ofRole = kind === "tab" ? [`tabNamed(${root}, ${name})`] : kind === "button" || kind === "link" ? [`withRole(${root}, ['${kind}'], ${name})`] : [];
    if (reading.onlyKind) return ofRole;
    const isControl = use === "state" || use === "thing" && ofRole.length > 0;
    const isPart = /thing|absent/.test(use) && !kind && !reading.literal;
    return [
      ...ofRole,
      `${isControl ? "control" : "controlOrText"}(${root}, ${name})`,
      ...isPart ? [`section(${root}, ${name})`, `coded(${root}, ${name})`] : []
    ];
  }
};

// src/export/checks.ts
var MATCHERS = {
  checked: "toBeChecked()",
  unchecked: "toBeChecked({ checked: false })",
  focused: "toBeFocused()"
};
function checkCode(check, variables, count) {
  const text = (value) => value === void 0 ? value : variables.code(value);
  const texts = (values) => list(values.map((value) => variables.code(value)));
  const awaited = (name, ...args) => [`await ${call(name, ...args)};`];
  switch (check.kind) {
    case "url":
      return awaited(
        "expectUrl",
        object({ pathIs: text(check.pathIs), contains: text(check.contains), endsWith: text(check.endsWith) })
      );
    case "title":
      return awaited(
        "expect(page).toHaveTitle",
        check.contains ? `containing(${text(check.contains)})` : text(check.equals ?? "")
      );
    case "visible_text": {
      const where = check.target && placeCode(check.target, variables);
      return [
        ...check.contains ? awaited("expectText", text(check.contains), where) : [],
        ...check.equals === void 0 && check.contains ? [] : awaited("expectExactText", text(check.equals ?? ""), where)
      ];
    }
    case "absent_text":
      return awaited(
        check.eventually ? "expectTextGone" : "expectNoText",
        texts(check.anyOf),
        check.target && placeCode(check.target, variables)
      );
    case "element_visible":
      return awaited("expectVisible", ...waysTo(check.target, "thing", variables));
    case "element_absent":
      return awaited("expectCount", "0", ...waysTo(check.target, "absent", variables));
    case "count":
      return awaited("expectCount", count ?? String(check.equals), ...waysTo(check.target, "thing", variables));
    case "field_value":
      return awaited(
        "expectValue",
        `await ${call("find", ...waysTo(check.target, "field", variables))}`,
        text(check.equals)
      );
    case "element_state": {
      const ways = /checked/.test(check.is) ? waysTo(check.target, "toggle", variables) : waysTo(check.target, "state", variables);
      const target = `await ${call("find", ...ways)}`;
      if (check.is === "enabled" || check.is === "disabled")
        return awaited("expectEnabled", target, String(check.is === "enabled"));
      return [`await expect(${target}).${MATCHERS[check.is]};`];
    }
    case "download":
      return awaited("expectDownload", text(check.name), text(check.contains));
    case "no_console_errors":
    case "no_failed_requests":
      return awaited(
        "expectNone",
        check.kind === "no_console_errors" ? "consoleErrors" : "failedRequests",
        check.ignore.length > 0 ? texts(check.ignore) : void 0
      );
  }
}
function conditionCode(check, variables) {
  if (check.kind === "element_visible" || check.kind === "element_absent") {
    const isShown2 = `await ${call("isShown", ...waysTo(check.target, "thing", variables))}`;
    return check.kind === "element_visible" ? isShown2 : `!(${isShown2})`;
  }
  return block("await holds(async () =>", checkCode(check, variables), "})").join("\n");
}
function labelsOf(target) {
  return target.readings.flatMap(
    ({ name, kind, scope, ordinal }) => name && !kind && !scope && !ordinal ? [name] : []
  );
}
function placeCode(target, variables) {
  const labels = labelsOf({ ...target, readings: likelyReadings(target) }).map((label) => variables.code(label));
  return call("place", list(waysTo(target, "area", variables)), labels.length > 0 ? list(labels) : void 0);
}

// src/export/helpers/acting.ts
var ACTING = String.raw`
function addressOf(address: string, base = baseUrl()): string {
  if (!base && !/^https?:/i.test(address) && !page.url().startsWith('http')) throw new Error('Set BASE_URL');
  const url = new URL(address, base && !(/^[?#]/.test(address) && page.url().startsWith('http')) ? base : page.url());
  if (!/^https?:$/.test(url.protocol)) throw new Error(address + ' is not an http or https address');
  return url.href;
}

async function open(address: string, base?: string): Promise<void> {
  await page.goto(addressOf(address, base), { waitUntil: 'domcontentloaded' }).catch((error: Error) => {
    if (!/download is starting|interrupted by another navigation|HTTP_RESPONSE_CODE/i.test(error.message)) throw error;
  });
}

async function travel(move: 'goBack' | 'goForward'): Promise<void> {
  const before = page.url();
  const response = await page[move]({ waitUntil: 'domcontentloaded' });
  if (page.url() === 'about:blank' || (!response && page.url() === before)) throw new Error('The history has no such page');
}

/** The words can be read in several ways, and the first whose element is on the page is meant. */
async function either(readings: [Ways, (target: Locator) => Promise<unknown>][], answers: Answer[] = []): Promise<void> {
  if (!(await shown(...(readings[0]?.[0] ?? [])))) await rest();
  await expectShown(...readings.flatMap(([ways]) => ways));
  for (const [ways, action] of readings) {
    if (!(await shown(...ways))) continue;
    const target = await find(...ways);
    return act(() => action(target), answers);
  }
  throw new Error('The element that the step names has gone again');
}

function isOnPage(names: string[]): boolean {
  const last = new URL(page.url()).pathname.replace(/(\/|\.\w+)$/, '').split('/').pop() ?? '';
  return names.includes(last.toLowerCase().replace(/[-_]/g, ''));
}

/** Plain text may be what is left of a button, so a click on it has to change something. */
async function click(target: Locator): Promise<void> {
  // A click on "the first result" is meant for its link.
  const isItem = await target.evaluate((element) => element.matches('li, article') && element.querySelectorAll('a[href]').length === 1);
  if (isItem) return target.locator('a[href]').click();
  const isControl = await target.evaluate(
    (element) =>
      getComputedStyle(element).cursor === 'pointer' ||
      element.closest('a, button, input, select, textarea, label, summary, [onclick], [role=button], [role=tab]') !== null,
  );
  const state = async () => [page.url(), sent.size, await page.content().catch(() => '')].join();
  const before = isControl ? undefined : await state();
  await target.click();
  if (before) await expect.poll(async () => (await state()) !== before, 'the click changes the page').toBe(true);
}

/** A short text is typed key by key, since masks and code boxes listen only for keys. */
async function enter(target: Locator, text: string): Promise<void> {
  const kind = await target.evaluate((element) => (element as HTMLInputElement).type);
  if (/^select/.test(kind)) return select(target, [text]);
  if (!/^(text|search|tel|textarea)$/.test(kind) || !/^[^\n\t]{1,60}$/.test(text)) return target.fill(text);
  await target.clear();
  await target.pressSequentially(text);
}

/** Picks from a native list, a group of radio buttons, or a list that the page draws. */
async function select(target: Locator, names: string[]): Promise<void> {
  if (await target.evaluate((element) => element instanceof HTMLSelectElement)) {
    const indexes: { index: number }[] = [];
    await expect(async () => {
      const options = await target.evaluate((list: HTMLSelectElement) => Array.from(list.options, (o) => [o.label, o.value]));
      indexes.length = 0;
      for (const name of names) {
        const exact = options.findIndex(([label]) => label === name);
        const index = exact < 0 ? options.findIndex((texts) => texts.some((text) => whole(name).test(text))) : exact;
        if (index < 0) throw new Error('The list has no option ' + name);
        indexes.push({ index });
      }
    }).toPass({ timeout: TIMEOUT });
    await target.selectOption(indexes);
    return;
  }
  for (const name of names) {
    const option = page.locator('[role=option], [role=menuitem], [role=menuitemradio]').filter({ hasText: whole(name) });
    const ways = [checkbox(target, name), option];
    if (!(await shown(...ways))) {
      const canType = await target.evaluate((element) => element.matches('input:read-write'));
      await (canType ? enter(target, name) : target.click());
    }
    await choose(await find(...ways), name);
  }
}

async function choose(target: Locator, name: string): Promise<void> {
  const kind = await target.evaluate((element) => (element as HTMLInputElement).type);
  if (/^select/.test(kind)) await select(target, [name]);
  else if (/radio|checkbox/.test(kind)) await target.check();
  else await click(target);
}

async function deselect(target: Locator, names: string[]): Promise<void> {
  const chosen = await target.locator('option:checked').allTextContents();
  const kept = chosen.filter((label) => !names.some((name) => whole(name).test(label)));
  await target.selectOption(kept.map((label) => ({ label: label.trim() })));
}

/** The paths start at this file's folder. */
async function upload(target: Locator, files: string[]): Promise<void> {
  const paths = files.map((file) => path.resolve(test.info().file, '..', file));
  if (await target.evaluate((element) => element.matches('input, label'))) return target.setInputFiles(paths);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), target.click()]);
  await chooser.setFiles(paths);
}

/** Many apps scroll a panel and not the document. */
async function scroll(to: 'top' | 'bottom' | 'up' | 'down'): Promise<void> {
  await page.evaluate((way) => {
    const root = document.scrollingElement ?? document.documentElement;
    const panels = Array.from(document.querySelectorAll('*'))
      .filter((element) => /auto|scroll/.test(getComputedStyle(element).overflowY))
      .sort((a, b) => b.clientWidth * b.clientHeight - a.clientWidth * a.clientHeight);
    const scroller = [root, ...panels].find((element) => element.scrollHeight > element.clientHeight + 4) ?? root;
    const distance = /top|bottom/.test(way) ? scroller.scrollHeight : scroller.clientHeight * 0.9;
    scroller.scrollBy({ top: /top|up/.test(way) ? -distance : distance, behavior: 'instant' });
  }, to);
}

async function switchTab(move: 'newest' | 'first' | 'previous' | 'close'): Promise<void> {
  const tabs = () => page.context().pages();
  if (move === 'newest' || move === 'close') await expect.poll(() => tabs().length, 'open tabs').toBeGreaterThan(1);
  if (move === 'close') return page.close();
  const tab = move === 'previous' ? previousTab : tabs().at(move === 'first' ? 0 : -1);
  if (tab && tab !== page && !tab.isClosed()) [previousTab, page] = [page, tab];
  await page.bringToFront();
}

async function hasDialog(): Promise<boolean> {
  return (await isShown(page.locator(DIALOG))) || nativeDialogs.given.length > 0;
}

/** A native dialog has been answered by now. The page's own is answered with one of these buttons. */
async function answerDialog({ accept, text }: Answer, buttons: string[]): Promise<void> {
  await expect.poll(hasDialog, 'a dialog opens').toBe(true);
  if (nativeDialogs.given.length > 0) {
    expect(nativeDialogs.given.shift() ?? accept, 'whether the dialog was accepted').toBe(accept);
    return;
  }
  const dialog = page.locator(DIALOG);
  const ways = buttons.map((name) => dialog.getByRole('button', { name: whole(name) }));
  // Beside "Cancel", the one other button accepts.
  const other = dialog.filter({ has: page.getByRole('button', { name: /^(cancel|no)$/i }) });
  if (accept) ways.push(other.getByRole('button', { name: /^(?!(cancel|no|close|.)$)/i }));
  if (text !== undefined) await enter(await find(dialog.locator(FIELDS)), text);
  const button = await find(ways);
  await act(() => button.click());
}

async function logIn(user: string, password: string): Promise<void> {
  const secret = page.locator('input[type=password]');
  if (!(await isShown(secret))) {
    const link = await find(control(page, 'Sign in'), control(page, 'Log in'));
    await act(() => link.click());
  }
  const form = (await find(secret)).locator('xpath=ancestor::*[.//input[not(@type) or @type="text" or @type="email"]][1]');
  await enter(await find(form.locator('input:is(:not([type]), [type=text], [type=email])')), user);
  await (await find(secret)).fill(password);
  const button = await shown(control(form, 'Sign in'), control(form, 'Log in'));
  await (button ? (await find(button)).click() : page.keyboard.press('Enter'));
}

async function searchFor(target: Locator, text: string): Promise<void> {
  await enter(target, text);
  const button = await shown(target.locator('xpath=..').getByRole('button', { name: /^(search|go|find)$/i }));
  await (button ? button.click() : target.press('Enter'));
}
`;

// src/export/helpers/checking.ts
var CHECKING = String.raw`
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

// src/export/helpers/finding.ts
var FINDING = String.raw`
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

// src/export/helpers/session.ts
var SESSION = String.raw`
/** The tab that the steps are in. */
let page: Page;

let previousTab: Page | undefined;

/** Requests that have not finished, and whether a wait has already been given up for each. */
const unfinished = new Map<Request, boolean>();

/** How often each request has been sent since the last action. */
const sent = new Map<string, number>();

/** The tabs whose document came with an error status, and on which nothing expected has been found. */
const errorPages = new Map<Page, number>();

/** Toasts and native dialogs since the last action. They may be gone before a check looks. */
const notices: string[] = [];

type Answer = { accept: boolean; text?: string };

const nativeDialogs: { planned: Answer[]; given: (boolean | undefined)[] } = { planned: [], given: [] };

async function startSession(context: BrowserContext): Promise<void> {
  context.setDefaultTimeout(TIMEOUT);
  context.on('page', (tab) => {
    [previousTab, page] = [page, tab];
    tab.on('close', () => {
      if (page === tab) page = context.pages().at(-1) ?? tab;
    });
  });
  context.on('dialog', (dialog) => {
    const { accept, text } = nativeDialogs.planned.shift() ?? { accept: true };
    nativeDialogs.given.push(dialog.type() === 'alert' ? undefined : accept);
    notices.push(dialog.message());
    (accept ? dialog.accept(text ?? dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
  });
  unfinished.clear();
  sent.clear();
  context.on('request', (request) => {
    if (!/document|script|xhr|fetch/.test(request.resourceType()) || isIgnored(request.url())) return;
    const key = (request.url() + (request.postData() ?? '')).replace(/\d{10,}/g, '');
    const times = (sent.get(key) ?? 0) + 1;
    sent.set(key, times);
    // The same request, again and again, is a poll.
    if (times <= 3) unfinished.set(request, false);
  });
  context.on('requestfinished', (request) => unfinished.delete(request));
  context.on('requestfailed', (request) => unfinished.delete(request));
  context.on('response', (response) => {
    const [request, status] = [response.request(), response.status()];
    // A stream, or a body that the page never reads, does not finish.
    setTimeout(() => unfinished.delete(request), 2000).unref();
    if (!request.isNavigationRequest()) return;
    const note = (tab: Page) => {
      if (request.frame() !== tab.mainFrame()) return;
      if (status >= 400 && status !== 403 && !isIgnored(request.url())) errorPages.set(tab, status);
      else errorPages.delete(tab);
    };
    try {
      note(request.frame().page());
    } catch {
      // A new tab's first answer comes before the tab does.
      context.once('page', note);
    }
  });
  await context.exposeFunction('reportNotice', (text: string) => notices.push(text));
  await context.addInitScript(watchPage);
  page = await context.newPage();
}

type Watched = { reportNotice(text: string): void; isOutOfSight(element: Element): boolean; timersDueAt?: number };

/** Runs in each document, and notes its short timers and its toasts. */
function watchPage(): void {
  const watched = window as unknown as Watched;
  // Playwright calls these visible: what is transparent, folded away, off the page's edge or in a closed drawer.
  watched.isOutOfSight = (element) => {
    const { opacity, overflow, position, display, transform } = getComputedStyle(element);
    if (opacity === '0') return true;
    const clips = overflow !== 'visible' && !/^(inline|contents)$/.test(display);
    const isMoved = /absolute|fixed/.test(position) || transform !== 'none';
    if (element.matches('html, body') || !(clips || isMoved)) return false;
    const { width, height, top, right, bottom, left } = element.getBoundingClientRect();
    if (width <= 1 || height <= 1) return clips;
    if (position === 'fixed') return right <= 0 || bottom <= 0 || left >= innerWidth || top >= innerHeight;
    return isMoved && (element as HTMLElement).offsetParent === document.body && (right + scrollX <= 0 || bottom + scrollY <= 0);
  };
  window.setTimeout = new Proxy(window.setTimeout, {
    apply(original, _, args) {
      const delay = Number(args[1] ?? 0);
      if (delay <= 2500) watched.timersDueAt = Math.max(watched.timersDueAt ?? 0, Date.now() + delay);
      return Reflect.apply(original, window, args);
    },
  });
  const last = new WeakMap<Element, string>();
  new MutationObserver(() => {
    const selector = '[role=alert], [role=status], [aria-live], [class*=toast i], [id*=toast i], [class*=snack i], [class*=flash i], [class*=notif i], [class*=alert i]';
    document.querySelectorAll<HTMLElement>(selector).forEach((element) => {
      const isVisible = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
      const text = isVisible ? element.innerText : '';
      if (text && text !== last.get(element)) watched.reportNotice(text);
      last.set(element, text);
    });
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
}

function isIgnored(url: string): boolean {
  return url.endsWith('/favicon.ico') || ignoredRequests().some((part) => part && url.includes(part));
}

/** Does something to the page, gives its native dialogs these answers, and lets its requests finish. */
async function act(action: () => Promise<unknown>, answers: Answer[] = []): Promise<void> {
  unfinished.forEach((isOverdue, request) => isOverdue && unfinished.delete(request));
  notices.length = 0;
  sent.clear();
  Object.assign(nativeDialogs, { planned: answers, given: [] });
  await action();
  await requestsToFinish();
}

async function requestsToFinish(): Promise<void> {
  const deadline = Date.now() + TIMEOUT;
  // An answer often starts the next request, so one quiet look is not enough.
  for (let quiet = 0; quiet < 3; quiet = [...unfinished.values()].includes(false) ? 0 : quiet + 1) {
    if (Date.now() > deadline) unfinished.forEach((_, request) => unfinished.set(request, true));
    await sleep(25);
  }
  await page.waitForLoadState('domcontentloaded');
}

/** Waits for requests and short timers. A page that polls always has another timer, hence the limit. */
async function rest(): Promise<void> {
  for (let round = 0; round < 3; round++) {
    await requestsToFinish();
    const due = await page.evaluate(() => ((window as unknown as Watched).timersDueAt ?? 0) - Date.now()).catch(() => 0);
    if (due < -50) return;
    await sleep(Math.max(due, 0) + 50);
  }
  await requestsToFinish();
}

/** Without its headers an origin may answer with a login page, on which a check for absence would hold. */
async function refuseOrigins(context: BrowserContext, addresses: () => string[]): Promise<void> {
  await context.route(
    (url) => addresses().some((address) => new URL(address).origin === url.origin),
    (route) => {
      expect.soft(new URL(route.request().url()).origin, 'Not exported: the headers for this origin').toBeUndefined();
      return route.abort();
    },
  );
}

const setAside = new Set<string>();

/** A quarantined case runs, since later ones may need what it does, but its failure counts as a skip. */
async function quarantined(id: string, reason: string, steps: () => Promise<void>): Promise<void> {
  await steps().catch((error: Error) => {
    setAside.add(id);
    test.skip(true, 'Quarantined (' + reason + '): ' + error.message);
  });
}

const consoleErrors: string[] = [];

function watchConsole(context: BrowserContext): void {
  context.on('weberror', (error) => consoleErrors.push(String(error.error())));
  context.on('console', (message) => {
    const { url } = message.location();
    if (message.type() === 'error' && !isIgnored(url)) consoleErrors.push(message.text() + ' at ' + url);
  });
}

const failedRequests: string[] = [];

function watchRequests(context: BrowserContext): void {
  const note = (request: Request, outcome: string | number) => {
    const url = request.url();
    const isOwn = [page.url(), ...ownAddresses()].some((own) => own && new URL(own).origin === new URL(url).origin);
    if (isOwn && !isIgnored(url)) failedRequests.push([request.method(), url, outcome].join(' '));
  };
  context.on('response', (response) => response.status() >= 400 && note(response.request(), response.status()));
  context.on('requestfailed', (request) => {
    const reason = request.failure()?.errorText ?? '';
    if (!/abort|cancel/i.test(reason)) note(request, reason);
  });
}

const downloads: Download[] = [];

function watchDownloads(context: BrowserContext): void {
  context.on('page', (tab) => tab.on('download', (download) => downloads.push(download)));
}
`;

// src/export/helpers/values.ts
var VALUES = String.raw`
function fromEnvironment(name: string, { mayBeEmpty = false } = {}): string {
  const value = process.env[name];
  if (value === undefined || (value === '' && !mayBeEmpty)) throw new Error('Set the environment variable ' + name);
  return value;
}

function uniqueName(): string {
  return 'Tester' + Array.from(randomBytes(9), (byte) => String.fromCharCode(97 + (byte % 26))).join('');
}

function captured(name: keyof typeof vars): string {
  if (!vars[name]) throw new Error(name + ' has no value, because its capture found nothing');
  return vars[name];
}

/** The pattern's first group, or else its whole match. */
function pick(text: string, pattern?: string): string {
  const match = pattern ? new RegExp(pattern).exec(text) : [text.trim()];
  return match?.[1] ?? match?.[0] ?? '';
}

/** The one value that is there, or an empty text if there is none or there are several. */
async function capture(from: () => Promise<string | string[]>, pattern?: string): Promise<string> {
  await rest();
  const values = [await from()].flat().map((text) => pick(text, pattern)).filter(Boolean);
  return new Set(values).size === 1 ? (values[0] ?? '') : '';
}

/** The value at a path such as items.0.text, or an empty text. */
function jsonAt(body: string, route: string): string {
  let value: unknown = JSON.parse(body);
  for (const key of route.replace(/^\$\.?/, '').match(/[^.[\]]+/g) ?? []) {
    value = Array.isArray(value) && /^-\d+$/.test(key) ? value.at(Number(key)) : Object(value)[key];
  }
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

/** Sends a request with the session's cookies, and gives the body of its answer. */
async function send(method: string, url: string, { headers = [] as string[][], data = undefined as string | undefined } = {}): Promise<string> {
  const type = /^\s*[[{]/.test(data ?? '') ? 'application/json' : 'application/x-www-form-urlencoded';
  const all = Object.fromEntries([...(data === undefined ? [] : [['content-type', type]]), ...headers]);
  // The bytes are sent as they are, and a failure's log is left out since it holds the headers.
  const response = await page.request
    .fetch(url, { method, headers: all, data: data === undefined ? undefined : Buffer.from(data) })
    .catch((error: Error) => Promise.reject(new Error(error.message.split('\n')[0])));
  expect(response.ok(), 'the answer is a 2xx, and was ' + response.status()).toBe(true);
  return response.text();
}
`;

// src/export/helpers/index.ts
var LIBRARY = [SESSION, FINDING, ACTING, CHECKING, VALUES].flatMap((text) => text.trim().split("\n\n"));
var TYPES = ["BrowserContext", "Download", "Frame", "Locator", "Page", "Request"];
var NODE_IMPORTS = {
  randomBytes: "import { randomBytes } from 'node:crypto';",
  randomUUID: "import { randomUUID } from 'node:crypto';",
  readFile: "import { readFile } from 'node:fs/promises';",
  path: "import * as path from 'node:path';",
  unescapeUrl: "import { unescape as unescapeUrl } from 'node:querystring';",
  sleep: "import { setTimeout as sleep } from 'node:timers/promises';"
};
var TEXT_OR_COMMENT = /\/\*\*.*|(?<=^|\s)\/\/ .*|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`/gm;
function namesIn(code) {
  const bare = code.replace(
    TEXT_OR_COMMENT,
    (text) => text.startsWith("`") ? ` ${text.match(/(?<=(?<!\\)(?:\\\\)*\$\{)[^}'[]+/g)?.join(" ") ?? ""} ` : " "
  );
  return new Set(bare.match(/(?<![\w$]|[^.]\.)[A-Za-z]\w*/g));
}
function support(code, own) {
  const used = namesIn(code);
  const declarations = new Map(
    [...own, ...LIBRARY].map((text) => [/^(?:async function|function|const|let|type) (\w+)/m.exec(text)?.[1], text])
  );
  for (const name of used) for (const inner of namesIn(declarations.get(name) ?? "")) used.add(inner);
  const needed = [...declarations].flatMap(([name = "", text]) => used.has(name) ? [text] : []);
  const types = TYPES.filter((name) => used.has(name));
  return {
    imports: [
      ...Object.entries(NODE_IMPORTS).flatMap(([name, line]) => used.has(name) ? [line] : []),
      `import type { ${types.join(", ")} } from '@playwright/test';`,
      "import { expect as baseExpect, test } from '@playwright/test';"
    ],
    own: needed.filter((text) => own.includes(text)),
    helpers: needed.filter((text) => !own.includes(text))
  };
}

// src/export/remembered.ts
var INCOMPLETE = /\[redacted|…$/;
var STABLE_ID = /^[a-z][a-z_-]*$/i;
function recall(memory, action) {
  const words = unmarked(action.target.phrase);
  return memory?.targets?.find((known) => known.action === action.type && known.words === words);
}
function waysToKnown(known, { target }, use, variables) {
  const { name } = known.element;
  const isRenamed = name && known.found_as !== name && !INCOMPLETE.test(name);
  const fitting = target.readings.filter(({ scope }) => Boolean(scope) === Boolean(known.scoped));
  const readings = (fitting.length > 0 ? fitting : target.readings).map(
    (reading) => isRenamed && reading.name ? { ...reading, name: variables.mark(name), literal: true, described: false } : reading
  );
  const byWords = waysTo({ ...target, readings }, use, variables);
  if (known.scoped || readings.some(({ ordinal }) => ordinal) || /select/.test(`${use === "choose" && known.element.role}`))
    return byWords;
  return [.../* @__PURE__ */ new Set([...waysToElement(known, variables), ...byWords])];
}
function waysToElement({ element, shared }, variables) {
  const own = (key) => {
    const value = element[key];
    return value && !shared.includes(key) && !INCOMPLETE.test(value) ? value : void 0;
  };
  const code = (text) => variables.code(variables.mark(text));
  const [name, testId, id, field] = [own("name"), own("testId"), own("id"), own("field")];
  const role = { select: "combobox", image: "img" }[element.role ?? ""] ?? element.role ?? "";
  const hasRole = /^(button|link|tab|menuitem|option|checkbox|radio|textbox|combobox|img)$/.test(role);
  const byName = name && hasRole ? [`page.getByRole('${role}', { name: ${code(name)}, exact: true })`] : [];
  const isField = /^(input|select|textarea)$/.test(element.tag) && role !== "button";
  if (name && !isField) return byName;
  return [
    ...testId ? [`page.getByTestId(${code(testId)})`] : [],
    ...byName,
    ...id && STABLE_ID.test(id) ? [`page.locator(${literal(`#${id}`)})`] : [],
    ...isField && field && /^[\w.[\]-]+$/.test(field) && role !== "radio" ? [`page.locator(${literal(`${element.tag}[name="${field}"]`)})`] : []
  ];
}
function waysToPlanned(move, use, variables) {
  const { name, row, near } = move.element;
  const target = { phrase: name ?? "", readings: name ? [{ name: variables.mark(name), literal: true }] : [] };
  const byName = (root2) => name ? waysTo(target, use, variables, root2) : [];
  if (row) {
    const words = variables.mark(row).replace(/…$/, "").split(/\s+/).filter(Boolean);
    const filters = words.map((word) => `.filter({ hasText: ${variables.code(word)} })`);
    return byName(`page.locator(ITEMS)${filters.join("")}`);
  }
  const isAmbiguous = move.shared.includes("name") && near;
  const root = isAmbiguous ? `section(page, ${variables.code(variables.mark(near))})` : "page";
  return [...waysToElement(move, variables), ...byName(root)];
}

// src/export/actions.ts
var USES = {
  click: "click",
  hover: "click",
  drag: "click",
  reveal: "click",
  focus: "field",
  fill: "field",
  "press-in": "field",
  choose: "choose",
  visit: "visit",
  submit: "submit",
  select: "list",
  toggle: "toggle",
  upload: "file"
};
var ACCEPTING = ["OK", "Yes", "Confirm", "Accept", "Agree", "Got it", "Continue"];
var DISMISSING = ["Cancel", "No", "Dismiss", "Close", "Not now", "No thanks", "Decline"];
var useOf = (action) => USES[action.type];
function waysFor(action, { memory, variables }) {
  const known = recall(memory, action);
  const use = useOf(action);
  const ways = known ? waysToKnown(known, action, use, variables) : waysTo(action.target, use, variables);
  return /focus|press-in/.test(action.type) ? [.../* @__PURE__ */ new Set([...ways, ...waysTo(action.target, "click", variables)])] : ways;
}
function actionCode(action, context, answers, ways) {
  const { variables } = context;
  const planned = answersCode(answers, variables);
  const act = (code) => `await ${call("act", `() => ${code}`, planned)};`;
  const lines = [];
  const found = (to) => {
    const name = context.newName();
    lines.push(`const ${name} = await ${call("find", ...to)};`);
    return name;
  };
  if (isElementAction(action)) {
    if (action.target.readings.some(({ ordinal, scope }) => ordinal || scope?.ordinal)) lines.push("await rest();");
    const isAnyFileField = action.type === "upload" && action.target.readings.every(({ name, scope }) => !name && !scope);
    const target = isAnyFileField ? "page.locator('input[type=file]')" : found(ways ?? waysFor(action, context));
    const code = onElement(action, target, context, found);
    return [...lines, act(code)];
  }
  switch (action.type) {
    case "check":
      return checkCode(action.check, variables);
    case "pause":
      return [`await page.waitForTimeout(${action.ms});`];
    case "settle":
      return ["await rest();"];
    case "dialog": {
      const names = action.accept ? ACCEPTING : action.close ? ["Close", ...DISMISSING] : DISMISSING;
      const buttons = (action.button ? [action.button] : [...new Set(names)]).map((name) => variables.code(name));
      return [`await ${call("answerDialog", answerCode(action, variables), list(buttons))};`];
    }
    default: {
      const code = onPage(action, context, found);
      return [...lines, act(code)];
    }
  }
}
function eitherCode(actions, context, answers) {
  const waysByDeed = /* @__PURE__ */ new Map();
  for (const action of actions) {
    const deed = onElement(action, "target", context, (ways2) => `await ${call("find", ...ways2)}`);
    waysByDeed.set(deed, [.../* @__PURE__ */ new Set([...waysByDeed.get(deed) ?? [], ...waysFor(action, context)])]);
  }
  const [[, ways] = [], second] = waysByDeed;
  if (!second) return actionCode(actions[0], context, answers, ways);
  const readings = [...waysByDeed].map(
    ([deed, to]) => list([list(to), `${/^target\.dragTo/.test(deed) ? "async " : ""}(target) => ${deed}`])
  );
  return [`await ${call("either", list(readings), answersCode(answers, context.variables))};`];
}
function answersCode(answers, variables) {
  return answers.length > 0 ? list(answers.map((answer) => answerCode(answer, variables))) : void 0;
}
function answerCode({ accept, text }, variables) {
  return object({ accept: String(accept), text: text === void 0 ? text : variables.code(text) });
}
function onElement(action, target, context, found) {
  const { variables } = context;
  const texts = (values) => list(values.map((value) => variables.code(value)));
  switch (action.type) {
    case "click":
      if (action.count) return `${target}.dblclick()`;
      if (action.button) return `${target}.click({ button: 'right' })`;
      return action.modifier ? `${target}.click({ modifiers: ['${action.modifier}'] })` : `click(${target})`;
    case "visit":
      return `click(${target})`;
    case "submit":
    case "focus":
      return `${target}.click()`;
    case "hover":
      return `${target}.hover()`;
    case "reveal":
      return `${target}.scrollIntoViewIfNeeded()`;
    case "choose": {
      const named2 = action.target.readings.filter(({ name: name2 }) => name2);
      const name = (named2.find(({ kind }) => kind === "option") ?? named2[0])?.name;
      return name ? `choose(${target}, ${variables.code(name)})` : `click(${target})`;
    }
    case "fill":
      if (action.append)
        return `${target}.inputValue().then((text) => enter(${target}, text + ${variables.code(action.value)}))`;
      return action.value === "" ? `${target}.clear()` : `enter(${target}, ${variables.code(action.value)})`;
    case "select":
      return `${action.deselect ? "deselect" : "select"}(${target}, ${texts(action.values)})`;
    case "toggle":
      return `${target}.${action.on === void 0 ? "click" : action.on ? "check" : "uncheck"}()`;
    case "upload":
      context.warn("the test reads the uploaded file from where it is now, and the Dockerfile does not copy it");
      return `upload(${target}, ${texts(action.files.map(context.pathOf))})`;
    case "drag": {
      const onto = [...waysTo(action.onto, "area", variables), ...waysTo(action.onto, "click", variables)];
      return `${target}.dragTo(${found([...new Set(onto)])})`;
    }
    case "press-in":
      return `${target}.press(${variables.code(action.keys)})`;
  }
}
function onPage(action, { variables, base }, found) {
  switch (action.type) {
    case "open":
      return call("open", variables.code(withScheme(action.address)), base);
    case "history":
      return action.move === "reload" ? "page.reload()" : `travel('${action.move === "back" ? "goBack" : "goForward"}')`;
    case "press":
      return `page.keyboard.press(${variables.code(action.keys)})`;
    case "type":
      return `${found(["page.locator(FIELDS).and(page.locator(':focus'))", "page.locator(FIELDS)"])}.pressSequentially(${variables.code(action.value)})`;
    case "scroll":
      return `scroll(${literal(action.to)})`;
    case "tab":
      return `switchTab(${literal(action.move)})`;
    case "log-in":
      return call("logIn", variables.code(action.user), variables.code(action.password));
    case "search":
      return `searchFor(${found(waysTo(action.target, "field", variables))}, ${variables.code(action.value)})`;
  }
}
function withScheme(address) {
  const isHost = /^(www\.|localhost\b|[\w.-]+\.(com|org|net|io|dev|app)([/?#]|$))/i.test(address);
  return isHost ? `${address.startsWith("localhost") ? "http" : "https"}://${address}` : address;
}

// src/export/requests.ts
function requestCode(request, captures, { variables, base }) {
  const text = (written) => variables.code(fillIn(written, marked));
  const json = (value) => {
    if (typeof value === "string") return text(value);
    if (typeof value === "number" && !variables.isPlain(String(value))) return `Number(${text(String(value))})`;
    if (Array.isArray(value)) return list(value.map(json));
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    const keyOf = (key) => key === "__proto__" ? `[${literal(key)}]` : literal(key);
    const fields = Object.entries(value).map(([key, item]) => `${keyOf(key)}: ${json(item)}`);
    return `{ ${fields.join(", ")} }`;
  };
  const [path3 = "", query] = fillIn(request.url, marked).split(/\?(.*)/s);
  const encoded = (name) => `encodeURIComponent(${variables.code(marked(name))})`;
  const url = variables.code(withScheme(path3)) + (query === void 0 ? "" : ` + ${template(variables.conceal(`?${query}`), encoded)}`);
  const headers = Object.entries(request.headers ?? {}).map(
    ([name, value]) => list([literal(name.toLowerCase()), text(value)])
  );
  const { body } = request;
  const data = body === void 0 ? body : typeof body === "string" ? text(body) : `JSON.stringify(${json(body)})`;
  const options = data || headers.length > 0 ? object({ headers: headers.length > 0 ? list(headers) : void 0, data }) : void 0;
  const sending = `await ${call("send", literal(methodOf(request)), call("addressOf", url, base), options)};`;
  if (captures.length === 0) return [sending];
  const lines = [
    `const body = ${sending}`,
    ...captures.flatMap(({ name, json: route, matches }) => [
      `${variables.place(name)} = ${call("pick", route ? `jsonAt(body, ${text(route)})` : "body", matches && literal(matches))};`,
      `expect(${variables.place(name)}, 'the captured value').not.toBe('');`
    ])
  ];
  return methodOf(request) === "GET" ? block("await eventually(async () =>", lines, "});") : lines;
}
function captureCode({ name, from, matches }, variables) {
  return `${variables.place(name)} = await ${call("capture", sourceOf(from, matches, variables), matches && literal(matches))};`;
}
function sourceOf(from, matches, variables) {
  if (!from || /^the page$/i.test(from)) return matches ? "pageText" : "async () => []";
  if (/^(the )?(current |page )?(url|address)$/i.test(from)) return "async () => page.url()";
  const target = targetOfHint(from, marked);
  const [label] = labelsOf(target).slice(-1);
  const isLabel = label !== void 0 && !matches && !target.css && target.readings.every(({ name }) => name);
  return isLabel ? `() => labelled(${variables.code(label)})` : placeCode(target, variables);
}

// src/export/sentence.ts
var NEEDS_MODEL = "this sentence needs a model; reword it, or run the suite with a model and export it again";
var MOST_WORDS_IN_A_NAME = 6;
function clausesCode(clauses, later, context) {
  const lines = [];
  for (let at = 0; at < clauses.length; at++) {
    const clause = clauses[at];
    const [first] = clause.options;
    if (clause.isCondition && first?.type === "check") {
      const rest = clausesCode(clauses.slice(at + 1), later, context);
      return [...lines, ...block(`if (${conditionCode(first.check, context.variables)})`, rest)];
    }
    const after = (count) => [...clauses.slice(at + count), ...later];
    const onElements = clause.options.filter((option) => isElementAction(option));
    const known = onElements.find((option) => recall(context.memory, option));
    const joined = known ? void 0 : onElements.find((option) => option.swallowsNext && mayBeName(option));
    const own = () => clauseCode(clause, known, answersIn(after(known?.swallowsNext ? 2 : 1)), context);
    if (joined) {
      const asOne = actionCode(joined, context, answersIn(after(2)));
      const asTwo = [...own(), ...clausesCode(clauses.slice(at + 1, at + 2), after(2), context)];
      lines.push(...branches([[isShown(joined, context), asOne]], asTwo));
    } else lines.push(...own());
    if (joined || known?.swallowsNext) at++;
  }
  return lines;
}
function clauseCode(clause, known, answers, context) {
  const options = clause.options.filter(({ swallowsNext }) => !swallowsNext);
  const onPage2 = options.find((option) => !isElementAction(option));
  const isDialog = onPage2?.type === "dialog";
  const main = (isDialog ? onPage2 : known) ?? onPage2 ?? options.find(({ type }) => type === "select") ?? options[0];
  const onElements = options.filter(
    (option) => isElementAction(option) && (option === main || (!known || isDialog) && mayBeMeant(option))
  );
  const code = (option) => actionCode(option, context, answers);
  if (isElementAction(main) && !clause.optional) {
    const body = onElements.length > 1 ? eitherCode(onElements, context, answers) : code(main);
    return main.type === "visit" && !known ? visitCode(main, body, context) : body;
  }
  if (clause.optional && main.type === "check") return ["await rest();"];
  const unlessAnswered = isDialog ? "nativeDialogs.given.length === 0 && " : "";
  const cases = onElements.map((option) => [unlessAnswered + isShown(option, context), code(option)]);
  if (clause.optional && isDialog) return branches([...cases, ["await hasDialog()", code(main)]]);
  return branches(cases, isElementAction(main) ? void 0 : code(main));
}
function mayBeMeant(action) {
  return action.type === "fill" ? !action.value.includes(" into ") : mayBeName(action);
}
function mayBeName({ target }) {
  return target.readings.some(({ name = "", literal: isLiteral }) => {
    return !new RegExp(" (into|from) (\\p{Lu}|the |\\$)|^\\S+ the ", "u").test(name) && (isLiteral || !hasVariable(name));
  });
}
function isShown(action, context) {
  return `(await ${call("isShown", ...waysFor(action, context))})`;
}
function visitCode(action, body, context) {
  const words = action.target.readings.flatMap(
    ({ name }) => name && context.variables.isPlain(name) ? pageWords(name) : []
  );
  const isOpen = `isOnPage(${list([...new Set(words)].map(literal))})`;
  return branches([[`!${isOpen} || ${isShown(action, context)}`, body]]);
}
function branches(cases, otherwise) {
  if (cases.length === 0) return otherwise ?? [];
  const bare = (condition) => /^\(await /.test(condition) && !/\) (&&|\|\|) /.test(condition) ? condition.slice(1, -1) : condition;
  return [
    ...cases.flatMap(([condition, body], at) => [`${at ? "} else " : ""}if (${bare(condition)}) {`, ...indent(body)]),
    ...otherwise ? ["} else {", ...indent(otherwise)] : [],
    "}"
  ];
}
function answersIn(clauses) {
  const end = clauses.findIndex(({ options }) => !options.some(({ type }) => type === "dialog" || type === "check"));
  return clauses.slice(0, end < 0 ? void 0 : end).flatMap(({ options }) => options.filter((option) => option.type === "dialog").slice(0, 1));
}
function unparsedCode(words, later, context) {
  const { memory, variables, warn } = context;
  if (memory?.goal === unmarked(words) && memory.plan?.length) {
    if (memory.plan.some(({ among }) => among))
      warn("the test repeats the choice that a model made, and compares nothing");
    return memory.plan.flatMap((move, at, { length }) => {
      const action2 = actionOf(move, variables.mark(move.value ?? ""));
      const ways2 = waysToPlanned(move, useOf(action2), variables);
      if (ways2.length === 0) throw new NotExportable("an element of the model's plan has no name or id");
      return actionCode(action2, context, at === length - 1 ? answersIn(later) : [], ways2);
    });
  }
  const action = { type: "visit", target: named(words.replace(/[.!]$/, "")) };
  if (recall(memory, action)) return actionCode(action, context, answersIn(later));
  if (words.split(/\s+/).length > MOST_WORDS_IN_A_NAME) throw new NotExportable(NEEDS_MODEL);
  const reason = `unless a button or link says just that, ${NEEDS_MODEL}`;
  warn(reason);
  const ways = [`control(page, ${variables.code(words.replace(/[.!]$/, ""))})`];
  return [
    ...block(`if (!(await isShown(${ways[0]})))`, [throwing(reason)]),
    ...actionCode(action, context, answersIn(later), ways)
  ];
}
function throwing(reason) {
  return `throw new Error(${literal(`Not exported: ${reason}`)});`;
}
function actionOf({ action, element }, value) {
  const target = named(element.name ?? "");
  if (action === "type") return { type: "fill", target, value };
  if (action === "select") return { type: "select", target, values: [value] };
  if (action === "press") return { type: "press-in", target, keys: keysOf(value) ?? value };
  return action === "click" ? { type: "click", target } : { type: "toggle", target, on: action === "check" };
}

// src/export/case.ts
var NO_CLAUSE = { options: [], optional: false };
var RECORDS = ["consoleErrors", "failedRequests", "downloads"];
function caseCode(testCase, memory, context) {
  const { steps, assertions, captures } = testCase;
  const parsed = steps.map(({ text, request }) => request ? void 0 : parseSentence(text, marked));
  const first = steps.findIndex(({ request }) => !request);
  const start = `if (page.url() === 'about:blank') await act(() => ${call("open", "''", context.base)});`;
  const body = steps.flatMap((step, at) => {
    const later = parsed.slice(at + 1, at + 4).flatMap((clauses) => clauses ?? NO_CLAUSE);
    const needsPage = at === first && parsed[at]?.[0]?.options[0]?.type !== "open";
    return [...needsPage ? [start] : [], ...stepCode(step, parsed[at], later, memory, context)];
  });
  if (first < 0 && assertions.length > 0) body.push(start);
  body.push(...assertions.flatMap((assertion) => assertionCode(assertion, context)));
  const canFail = assertions.length + captures.length > 0 || parsed.some((clauses) => !clauses || isBinding(clauses));
  if (!canFail) {
    body.push(
      ...guarded("Check something", testCase.line, context, () => {
        throw new NotExportable("this case checks nothing, and none of its steps can fail");
      })
    );
  } else if (assertions.length === 0 && first >= 0 && parsed.at(-1)?.at(-1)?.options.at(-1)?.type !== "check") {
    body.push("await rest();", "expectNoErrorPage();");
  }
  if (captures.length > 0) {
    const code = () => captures.map((capture) => captureCode(capture, context.variables));
    body.push(...guarded(`Capture ${captures.map(({ name }) => name).join(", ")}`, testCase.line, context, code));
  }
  const used = namesIn(body.join("\n"));
  if (used.has("expectDownload")) used.add("downloads");
  return [...RECORDS.filter((name) => used.has(name)).map((name) => `${name}.length = 0;`), ...body];
}
function isBinding(clauses) {
  return !clauses[0]?.isCondition && clauses.some(({ optional }) => !optional);
}
function warner({ suite, warnings }, line) {
  return (message) => warnings.push(`${suite.file}:${line}: ${message}`);
}
function guarded(title, line, context, code) {
  let body;
  try {
    body = code();
  } catch (error) {
    if (!(error instanceof NotExportable)) throw error;
    const reason = context.variables.shown(error.message);
    warner(context, line)(`${reason}. The test fails at this step`);
    body = [throwing(reason)];
  }
  return block(`await test.step(${literal(context.variables.shown(fillIn(title, marked)))}, async () =>`, body, "});");
}
function stepCode(step, clauses, later, memory, context) {
  const { suite, out, variables, base } = context;
  let names = 0;
  const inner = {
    variables,
    base,
    memory: memory.get(step.id),
    pathOf: (file) => file.startsWith("${") ? file : path.relative(out, path.resolve(suite.file, "..", file)).replaceAll(path.sep, "/"),
    newName: () => names++ === 0 ? "target" : `target${names}`,
    warn: warner(context, step.line)
  };
  const isUnread = step.secret && !step.request && !clauses;
  return guarded(isUnread ? "A secret step" : step.text, step.line, context, () => {
    if (step.request) return requestCode(step.request, step.captures, inner);
    if (isUnread) throw new NotExportable("this secret step needs a model; reword it");
    const code = clauses ? clausesCode(clauses, later, inner) : unparsedCode(fillIn(step.text, marked), later, inner);
    return [...code, ...step.captures.map((capture) => captureCode(capture, variables))];
  });
}
function assertionCode({ text, check, line }, context) {
  const { variables } = context;
  return guarded(text, line, context, () => {
    if (check?.kind === "count") {
      const count = fillIn(check.equals, marked);
      const code = hasVariable(count) ? `Number.parseInt(${variables.code(count)}, 10)` : String(Number(count));
      return checkCode(bindCheck({ ...check, equals: "0" }, marked), variables, code);
    }
    const checks = check ? [bindCheck(check, marked)] : parseAssertion(text, marked);
    if (!checks) throw new NotExportable("only a model can judge this assertion; give it a check, or quote the text");
    return checks.flatMap((one) => checkCode(one, variables));
  });
}

// src/export/secrets.ts
var SECRET_HEADER = /auth|cookie|token|secret|key|password|bypass|session/i;
function secretsIn(suites) {
  const fixtures = new Map(suites.flatMap((suite) => Object.entries(suite.fixtures)));
  const seen = /* @__PURE__ */ new Set();
  const spelledOut = (value) => partsOf(value).flatMap((part, at, { length }) => {
    if (at % 2 === 0) return (length === 1 ? /\S/ : /[\p{L}\p{N}]/u).test(part) ? [part] : [];
    const fixture = fixtures.get(part);
    if (typeof fixture !== "string" || seen.has(part)) return [];
    seen.add(part);
    return spelledOut(fillIn(fixture, marked));
  });
  const secrets = /* @__PURE__ */ new Map();
  for (const { file, cases } of suites) {
    for (const step of cases.flatMap(({ steps }) => steps)) {
      for (const [at, value] of [...new Set(valuesOf(step).flatMap(spelledOut))].entries())
        if (!secrets.has(value)) secrets.set(value, `${file}:${step.line}: secret value ${at + 1}`);
    }
  }
  return secrets;
}
function valuesOf({ secret, request, text }) {
  if (!request) return secret ? typedValues(text, marked) : [];
  if (secret) return textsIn([request.headers, request.body]);
  return Object.entries(request.headers ?? {}).flatMap(
    ([name, value]) => SECRET_HEADER.test(name) && variablesIn(value).length === 0 ? textsIn(value) : []
  );
}
function textsIn(value) {
  if (typeof value === "string" || typeof value === "number") return [fillIn(String(value), marked)];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

// src/export/surroundings.ts
import fs from "node:fs";
function surroundingsOf(suite, variables, warnings) {
  const written = suite.constants.size > 0 && validate(new Source(suite.file, fs.readFileSync(suite.file, "utf8"))) || {};
  const mark = (text) => fillIn(text, marked);
  const assign = (name, code) => {
    variables.names.add(name);
    return `${variables.place(name)} = ${code};`;
  };
  const fromEnvironment = (entries = {}, options = "") => Object.entries(entries).map(
    ([name, text]) => assign(
      name,
      template(mark(text), (variable) => `fromEnvironment(${literal(variable)}${options})`)
    )
  );
  const withoutValue = ([name, text]) => {
    if (variablesIn(text).length > 0) return [name, text];
    warnings.push(`${suite.file}: what is under env is secret and is not written out; the test reads it from ${name}`);
    return [name, unfilled(name)];
  };
  const assignments = [
    ...fromEnvironment(written.vars, ", { mayBeEmpty: true }"),
    ...fromEnvironment(Object.fromEntries(Object.entries(written.env ?? {}).map(withoutValue))),
    ...Object.entries(suite.fixtures).map(
      ([name, fixture]) => assign(name, typeof fixture === "string" ? variables.code(mark(fixture)) : generated(fixture, variables))
    )
  ];
  const origins = written.origins?.map(
    (entry) => typeof entry === "string" ? { url: mark(entry) } : { ...entry, url: mark(entry.url) }
  ) ?? suite.origins.map(({ origin, headers }) => ({ url: origin, headers }));
  const guarded2 = origins.filter(({ headers = {} }) => Object.keys(headers).length > 0);
  if (guarded2.length > 0)
    warnings.push(`${suite.file}: the headers for an origin cannot be exported. The test fails if it goes there`);
  const ownUrl = written.base_url ?? "";
  const isFromVariables = variablesIn(ownUrl).length > 0 && [void 0, suite.setup?.baseUrl, fillIn(ownUrl, (name) => suite.constants.get(name) ?? unfilled(name))].includes(
    suite.baseUrl
  );
  const withoutPassword = (url) => {
    const bare = url.replace(/(?<=^https?:\/\/)[^/?#]*@/i, "");
    if (bare !== url)
      warnings.push(`${suite.file}: the credentials in an address are not written out; put them in BASE_URL`);
    return bare;
  };
  return {
    assignments,
    baseUrl: withoutPassword(isFromVariables ? mark(ownUrl) : suite.baseUrl ?? ""),
    origins: origins.map(({ url }) => withoutPassword(url)),
    originsWithHeaders: guarded2.map(({ url }) => withoutPassword(url)),
    ignoreRequests: written.ignore_requests?.map(mark) ?? suite.ignoreRequests
  };
}
function generated({ gen, domain = "example.com" }, variables) {
  switch (gen) {
    case "unique_email":
      return `'tw-' + randomBytes(6).toString('hex') + ${variables.code(`@${fillIn(domain, marked)}`)}`;
    case "password":
      return "'Tw7!' + randomBytes(8).toString('hex')";
    case "uuid":
      return "randomUUID()";
    case "unique_name":
      return "uniqueName()";
  }
}

// src/export/spec.ts
var HEADER = "// Written by Tracewire. Another export replaces this file, unless this line is removed.";
var WATCHERS = { consoleErrors: "watchConsole", failedRequests: "watchRequests", downloads: "watchDownloads" };
async function specOf(suite, out, memoryOf) {
  const { setup } = suite;
  const warnings = [];
  const secrets = secretsIn(setup ? [setup, suite] : [suite]);
  const variables = new Variables([...secrets.keys()]);
  const ofSetup = setup && surroundingsOf(setup, variables, warnings);
  const own = surroundingsOf(suite, variables, warnings);
  const sharesUrl = setup?.baseUrl === suite.baseUrl;
  const baseUrl = (sharesUrl && ofSetup?.baseUrl.includes("${") && !own.baseUrl.includes("${") ? ofSetup : own).baseUrl;
  for (const name2 of [...setup?.cases ?? [], ...suite.cases].flatMap(capturedBy)) {
    variables.names.add(name2);
    variables.captured.add(name2);
  }
  const bodiesOf = async (one, base) => {
    const context = { suite: one, out, variables, base, warnings };
    const bodies = /* @__PURE__ */ new Map();
    for (const testCase of one.cases)
      bodies.set(testCase.id, caseCode(testCase, await memoryOf(testCase.id, one.id), context));
    return bodies;
  };
  const setupBase = ofSetup?.baseUrl && !sharesUrl ? variables.code(ofSetup.baseUrl) : void 0;
  const setupLines = setup ? [...(await bodiesOf(setup, setupBase)).values()].flat() : [];
  const tests = testsOf(suite, await bodiesOf(suite), variables);
  const name = literal(variables.shown(suite.name));
  const texts = (values) => values.map((value) => variables.code(value));
  const addresses = [
    `const baseUrl = (): string => process.env.BASE_URL || ${variables.code(baseUrl)};`,
    `const ownAddresses = (): string[] => ${list(["baseUrl()", ...texts(own.origins)])};`,
    `const ignoredRequests = (): string[] => ${list(texts(own.ignoreRequests))};`
  ];
  const refused = texts([...ofSetup?.originsWithHeaders ?? [], ...own.originsWithHeaders]);
  const standIns = [...variables.standIns].map(([secret, standIn]) => {
    warnings.push(`${secrets.get(secret)} is not written out; the test reads it from ${standIn}`);
    return `${variables.place(standIn)} = fromEnvironment('${standIn}');`;
  });
  const used = namesIn([...setupLines, ...tests].join("\n"));
  const isShared = suite.isolation === "suite" && suite.cases.length > 1;
  const start = [
    ...setup && isShared ? [`test.setTimeout(${timeoutOf(setup.cases)});`] : [],
    ...isShared ? ["const context = await browser.newContext();"] : [],
    ...standIns,
    ...ofSetup?.assignments ?? [],
    ...setup ? [] : own.assignments,
    ...Object.entries(WATCHERS).flatMap(([record, watcher]) => used.has(record) ? `${watcher}(context);` : []),
    ...refused.length > 0 ? [`await refuseOrigins(context, () => ${list(refused)});`] : [],
    "await startSession(context);",
    ...setup ? [...own.assignments.filter((line) => line.includes("fromEnvironment(")), ...setupLines] : [],
    ...setup ? [...own.assignments, "await page.goto('about:blank');"] : []
  ];
  const { locale, timezone, viewport } = suite;
  const options = object({
    locale: locale && literal(locale),
    timezoneId: timezone && literal(timezone),
    viewport: viewport && object({ width: String(viewport.width), height: String(viewport.height) })
  });
  const mode = isShared ? "serial" : "parallel";
  const code = block(
    `test.describe(${name}, () =>`,
    [
      `test.describe.configure({ mode: '${mode}', timeout: ${timeoutOf([...setup?.cases ?? [], ...suite.cases])} });`,
      ...locale || timezone || viewport ? [`test.use(${options});`] : [],
      "",
      ...block(
        isShared ? "test.beforeAll(async ({ browser }) =>" : "test.beforeEach(async ({ context }) =>",
        start,
        "});"
      ),
      ...isShared ? ["test.afterAll(() => page?.context().close());"] : [],
      ...tests
    ],
    "});"
  ).join("\n");
  const {
    imports,
    own: settings,
    helpers
  } = support(code, [
    `const TIMEOUT = Number(process.env.STEP_TIMEOUT || 10) * 1000;
if (!(TIMEOUT > 0)) throw new Error('STEP_TIMEOUT must be a number of seconds above 0');`,
    "const expect = baseExpect.configure({ timeout: TIMEOUT });",
    ...addresses,
    `const vars: Record<${[...variables.names].map(literal).join(" | ")}, string> = Object.create(null);`
  ]);
  const parts = [[HEADER, ...imports].join("\n"), settings.join("\n"), code, ...helpers];
  return { text: `${parts.join("\n\n")}
`, warnings: [...new Set(warnings)] };
}
function timeoutOf(cases) {
  const steps = cases.flatMap((testCase) => testCase.steps);
  const actions = steps.flatMap(({ text }) => parseSentence(text, unfilled) ?? []).map(({ options }) => options[0]);
  const pauses = actions.reduce((sum, action) => sum + (action?.type === "pause" ? action.ms : 0), 0);
  const waits = Math.max(steps.length, actions.length) + cases.flatMap(({ assertions }) => assertions).length;
  return `${Math.ceil(3e4 + pauses)} + ${Math.min(waits, 200)} * TIMEOUT`;
}
function testsOf({ cases, isolation }, bodies, variables) {
  const shown = (text) => literal(variables.shown(text));
  const functionOf = (testCase) => `case${cases.indexOf(testCase) + 1}`;
  return cases.flatMap((testCase) => {
    const { id, title, tags, dependsOn, quarantine } = testCase;
    const steps = bodies.get(id) ?? [];
    const body = quarantine ? block(`await quarantined(${shown(id)}, ${shown(quarantine)}, async () =>`, steps, "});") : steps;
    const isReplayed = isolation === "case" && cases.some((other) => other.dependsOn.includes(id));
    const before = cases.filter((other) => dependsOn.includes(other.id)).flatMap((other) => {
      if (isolation === "case") return `await test.step(${shown(other.title)}, ${functionOf(other)});`;
      return other.quarantine ? `test.skip(setAside.has(${shown(other.id)}), 'a case that it depends on failed');` : [];
    });
    const name = cases.some((other) => other !== testCase && other.title === title) ? `${title} (${id})` : title;
    const details = tags.length > 0 ? `{ tag: ${list(tags.map((tag) => shown(`@${tag}`)))} }, ` : "";
    return [
      "",
      ...isReplayed ? [...block(`async function ${functionOf(testCase)}(): Promise<void>`, body), ""] : [],
      ...block(
        `test(${shown(name)}, ${details}async () =>`,
        [...before, ...isReplayed ? [`await ${functionOf(testCase)}();`] : body],
        "});"
      )
    ];
  });
}

// src/export/project.ts
async function writePlaywrightProject(suite, out, memoryOf) {
  const { text, warnings } = await specOf(suite, out, memoryOf);
  const spec = `${suite.id.replace(/[^\p{L}\p{M}\p{N}_.-]|^[.-]/gu, "_")}.spec.ts`;
  const files = [spec];
  try {
    await fs2.mkdir(out, { recursive: true });
    const present = await fs2.readdir(out);
    const read = (name) => fs2.readFile(path2.join(out, name), "utf8");
    const earlier = await read(spec).catch(() => HEADER);
    if (!earlier.startsWith(HEADER)) throw new Error(`${spec} is not Tracewire's; move it, or choose another --out`);
    await fs2.writeFile(path2.join(out, spec), text);
    for (const [name, content] of Object.entries(SCAFFOLD)) {
      const rival = present.find((other) => stemOf(other) === stemOf(name));
      if (!rival) await fs2.writeFile(path2.join(out, name), content, { flag: "wx" });
      if (!rival || await read(rival) === content) files.push(name);
      else warnings.push(`kept ${path2.join(out, rival)}, which already exists`);
    }
  } catch (error) {
    throw new UsageError(`Could not export to ${out}: ${messageOf(error)}`);
  }
  return { files, warnings };
}
function stemOf(name) {
  return name.toLowerCase().replace(/\.[cm]?[jt]s$/, "");
}

export {
  writePlaywrightProject
};
