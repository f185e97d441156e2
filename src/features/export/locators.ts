// Locators from a sentence's words alone. Each function gives expressions for the ways to find an element, best first.

import type { Kind, Reading, Scope, Target } from '../../language/types.ts';
import { iconWords, pageWords, purposeWords } from '../../matching/synonyms.ts';
import { call, list, literal, NotExportable, unmarked, type Variables } from './code.ts';

/** What the element is wanted for, which decides where a name is looked for. */
export type Use =
  | 'click'
  | 'visit'
  | 'submit'
  | 'field'
  | 'list'
  | 'toggle'
  | 'choose'
  | 'file'
  | 'area'
  // For checks: something that is shown, that is not, and that is enabled or disabled.
  | 'thing'
  | 'absent'
  | 'state';

const SELECTORS: Record<Kind, string> = {
  button: 'button, [role=button], input[type=submit], input[type=button]',
  link: 'a[href], [role=link]',
  field: 'input:not([type=checkbox], [type=radio], [type=submit], [type=button]), textarea',
  checkbox: '[type=checkbox], [role=checkbox], [role=switch]',
  radio: '[type=radio], [role=radio]',
  list: 'select, [role=combobox], [role=listbox]',
  tab: '[role=tab]',
  option: '[role=option], [role=menuitem]',
  icon: 'svg, [class*=icon]',
  row: 'tr:has(td), [role=row]:has([role=cell], [role=gridcell])',
  item: ':is(li, article, .card, [role=listitem]):not(nav *)',
  column: '.column',
  section: 'section, fieldset, [role=region]',
  dialog: 'dialog, [role=dialog], [role=alertdialog], [aria-modal=true], .modal, .dialog, .popup, .drawer',
  form: 'form',
  table: 'table, [role=table], [role=grid]',
  menu: 'nav, [role=navigation], [role=menu], [role=menubar]',
  header: 'header, [role=banner], #header, .header',
  footer: 'footer, [role=contentinfo], #footer, .footer',
  sidebar: 'aside, [role=complementary], [id*=sidebar i], [class*=sidebar i]',
  main: 'main, [role=main]',
  frame: 'iframe',
  image: 'img, [role=img]',
  heading: 'h1, h2, h3, h4, h5, h6, [role=heading]',
  notice:
    ':is([role=alert], [role=status], [aria-live], [id*=toast i], [class*=toast i], [class*=snack i], [class*=flash i], [class*=notif i], [class*=alert i]):not(:empty)',
  spinner: '[role=progressbar], [aria-busy=true], progress, [class*=spinner i], [class*=skeleton i], .loader, .loading',
  text: 'p',
};
const CONTROL = /^(button|link|field|checkbox|radio|list|tab|option|icon|text)$/;
const TYPED_FIELDS: Record<string, string> = { email: 'email', password: 'password', search: 'search', phone: 'tel' };
const NEVER_IN_A_NAME = /(^| )(button|field|checkbox|dropdown|icon|section|dialog|row|footer)$|(^| )the /;

export function waysTo(target: Target, use: Use, variables: Variables, root = 'page'): string[] {
  const ways = [
    ...(target.css ? [`${root === 'page' ? 'css(' : `${root}.locator(`}${variables.code(target.css)})`] : []),
    ...likelyReadings(target).flatMap((reading) => new Finder(variables, root).ways(reading, use)),
  ];
  if (ways.length === 0) throw new NotExportable(`${unmarked(target.phrase)} cannot be written as a locator`);
  return [...new Set(ways)];
}

/** The page decides among the readings, but one that takes "the row for X" as a name would only be clutter. */
export function likelyReadings({ readings }: Target): Reading[] {
  const isClutter = ({ name = '', literal: isLiteral, scope }: Reading): boolean =>
    (!isLiteral && NEVER_IN_A_NAME.test(name)) || (scope !== undefined && isClutter(scope));
  const likely = readings.filter((reading) => !isClutter(reading));
  const couldBeName = ({ name = '', kind, scope }: Reading): boolean => !kind && !scope && /^\p{Lu}/u.test(name);
  const isSure = likely.some(({ kind, scope }) => kind || scope?.kind);
  return likely.length === 0 ? readings : isSure ? likely : [...new Set([...readings.filter(couldBeName), ...likely])];
}

class Finder {
  readonly #variables: Variables;
  readonly #root: string;

  constructor(variables: Variables, root: string) {
    this.#variables = variables;
    this.#root = root;
  }

  ways(reading: Reading, use: Use): string[] {
    const { scope, ordinal } = reading;
    const inside = (root: string): string[] => this.#inside(root, reading, use);
    const isByNeighbour = scope?.name && !scope.ordinal && (scope.relation === 'near' || !scope.kind);
    // A locator cannot be combined with one of another frame.
    const anywhere = isByNeighbour ? inside('page.mainFrame()') : [];
    const ways = !scope
      ? inside(this.#root)
      : [
          ...(scope.relation === 'near' && !scope.kind ? [] : this.#places(scope).flatMap(inside)),
          ...(isByNeighbour && /near|in/.test(scope.relation) && anywhere.length > 0
            ? this.#outer(scope).map((root) => call('near', root, this.#name(scope), ...anywhere))
            : []),
        ];
    return ordinal && ways.length > 0 ? [call('nth', String(ordinal > 0 ? ordinal - 1 : ordinal), ...ways)] : ways;
  }

  #name({ name = '' }: Reading): string {
    return this.#variables.code(name);
  }

  #outer({ scope }: Reading): string[] {
    return scope ? this.#places(scope) : [this.#root];
  }

  /** One locator for each thing that the scope may be. */
  #places(scope: Scope): string[] {
    if (scope.relation === 'above') return [];
    const { ordinal, kind } = scope;
    const position = ordinal ? `.filter({ visible: true }).nth(${ordinal > 0 ? ordinal - 1 : ordinal})` : '';
    const content = kind === 'frame' ? ".contentFrame().locator('body')" : '';
    return this.#outer(scope).flatMap((root) => this.#areas(root, scope).map((area) => area + position + content));
  }

  #areas(root: string, reading: Reading): string[] {
    const { kind } = reading;
    const name = this.#name(reading);
    const ofKind = kind && `${root}.locator(${literal(SELECTORS[kind])})`;
    if (!reading.name) return ofKind ? [ofKind] : [];
    if (kind === 'row' || kind === 'item') return [`row(${root}, ${name})`];
    if (kind === 'frame') return [`${ofKind}.and(${root}.getByTitle(partly(${name})))`];
    if (kind === 'image') return [`${root}.getByRole('img', { name: partly(${name}) })`];
    if (kind === 'heading') return [`${root}.getByRole('heading', { name: whole(${name}) })`];
    const holdsName = /^(dialog|notice|form|table|menu)$/.test(kind ?? '');
    return [
      `section(${root}, ${name})`,
      ...(holdsName ? [`${ofKind}.filter({ hasText: partly(${name}) })`] : []),
      ...(kind ? [`coded(${root}, ${name})`] : []),
    ];
  }

  #inside(root: string, reading: Reading, use: Use): string[] {
    const { kind, described, name: words } = reading;
    const name = this.#name(reading);
    if (use === 'submit') return [`submitButton(${root})`];
    if (use === 'file' && !words) return [`${root}.locator('input[type=file]')`];
    if (!words) return this.#areas(root, reading);
    const byLabel = (finder: string): string[] => [
      `${finder}(${root}, ${name})`,
      ...(described ? [`${finder}(${root}, described(${name}))`] : []),
    ];
    const type = TYPED_FIELDS[purposeWords(words)[0] ?? ''];
    const fields = [...byLabel('field'), ...(typeof type === 'string' ? [`fieldOfType(${root}, '${type}')`] : [])];
    if (use === 'field') return fields;
    if (use === 'list') return [...byLabel('field'), `${root}.getByRole('group', { name: whole(${name}) })`];
    if (use === 'toggle') return byLabel('checkbox');
    if (use === 'file') return [...byLabel('field'), `controlOrText(${root}, ${name})`];
    if (use === 'choose') return [`choice(${root}, ${name})`];
    if (use === 'absent' && (kind === 'row' || kind === 'item'))
      return [`${root}.locator(ITEMS).filter({ hasText: partly(${name}) })`];
    if (kind && !CONTROL.test(kind)) return this.#areas(root, reading);
    if (kind === 'field' || kind === 'list') return fields;
    if (kind === 'checkbox' || kind === 'radio') return byLabel('checkbox');
    if (kind === 'icon' && this.#variables.isPlain(words)) {
      return [call('icon', root, list([...new Set([words, ...iconWords(words)])].map(literal)))];
    }
    if (use === 'area' && !kind) return ['section', 'field', 'coded'].map((finder) => `${finder}(${root}, ${name})`);
    if (use === 'visit') {
      const paths = this.#variables.isPlain(words) ? pageWords(words).filter((word) => /^[a-z]+$/.test(word)) : [];
      return [
        `control(${root}, ${name})`,
        ...(paths.length > 0 ? [call('linkTo', root, list(paths.map(literal)))] : []),
      ];
    }
    const ofRole =
      kind === 'tab'
        ? [`tabNamed(${root}, ${name})`]
        : kind === 'button' || kind === 'link'
          ? [`withRole(${root}, ['${kind}'], ${name})`]
          : [];
    if (reading.onlyKind) return ofRole;
    // "The Save button" is not shown when only the word is. But the word may be a button, so it is not absent either.
    const isControl = use === 'state' || (use === 'thing' && ofRole.length > 0);
    const isPart = /thing|absent/.test(use) && !kind && !reading.literal;
    return [
      ...ofRole,
      `${isControl ? 'control' : 'controlOrText'}(${root}, ${name})`,
      ...(isPart ? [`section(${root}, ${name})`, `coded(${root}, ${name})`] : []),
    ];
  }
}
