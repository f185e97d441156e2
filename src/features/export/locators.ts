// Locators from a sentence's words alone. Each function gives the code of alternative locators, the best first.

import type { Kind, Reading, Scope, Selector, Target } from '../../language/types.ts';
import { squash } from '../../matching/match.ts';
import { iconWords, pageWords, purposeWords } from '../../matching/synonyms.ts';
import { call, type Helper, list, literal, NotExportable, type Variables, withVariableNames } from './code.ts';
import * as shared from './helpers/selectors.ts';
import { exportableReadings } from './readings.ts';

/** What the element is wanted for, which decides where a name is looked for. */
export type Purpose =
  | 'click'
  | 'visit'
  | 'submit'
  | 'field'
  | 'list'
  | 'toggle'
  | 'choose'
  | 'file'
  | 'area'
  // For checks that an element is shown, is not shown, or is enabled or disabled.
  | 'present'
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
  row: shared.DATA_ROWS,
  item: ':is(li, article, .card, [role=listitem]):not(nav *)',
  column: '.column',
  section: 'section, fieldset, [role=region]',
  dialog: shared.DIALOGS,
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
  notice: `:is(${shared.NOTICES}):not(:empty)`,
  spinner: '[role=progressbar], [aria-busy=true], progress, [class*=spinner i], [class*=skeleton i], .loader, .loading',
  text: 'p',
};
const CONTROL = /^(button|link|field|checkbox|radio|list|tab|option|icon|text)$/;
/** What an element that was found by its name must also match, to be of the kind that the sentence says. */
const MARKUP_OF_KIND: Partial<Record<Kind, string>> = {
  button: shared.NOT_A_FIELD,
  link: shared.NOT_A_FIELD,
  tab: shared.IN_TABS,
  dialog: shared.IN_DIALOG,
  form: ':has(input, textarea, select, [contenteditable])',
  table: `${SELECTORS.table}, :has(${SELECTORS.table})`,
};
const TYPED_FIELDS: Record<string, string> = { email: 'email', password: 'password', search: 'search', phone: 'tel' };

export function locatorsFor(target: Target, purpose: Purpose, variables: Variables, root = 'page'): string[] {
  const readings = exportableReadings(target);
  const locators = [
    ...(target.css ? [`${root === 'page' ? 'css(' : `${root}.locator(`}${variables.code(target.css)})`] : []),
    ...readings.flatMap((reading) => new LocatorWriter(variables, root).locators(reading, purpose)),
  ];
  if (locators.length === 0)
    throw new NotExportable(`${withVariableNames(target.phrase)} cannot be written as a locator`);
  return [...new Set(locators)];
}

/** A selector that the helpers have a name for is written as that name. */
function selectorCode(selector: string): string {
  return Object.entries(shared).find(([, value]) => value === selector)?.[0] ?? literal(selector);
}

class LocatorWriter {
  readonly #variables: Variables;
  readonly #root: string;

  constructor(variables: Variables, root: string) {
    this.#variables = variables;
    this.#root = root;
  }

  locators(reading: Reading, purpose: Purpose): string[] {
    const { scope, ordinal } = reading;
    const inside = (root: string): string[] => {
      const byName = this.#inside(root, reading, purpose);
      // To show that an element is absent, it is safer to look for more than the words say.
      if (purpose === 'absent') return [...byName, ...this.#lookAlikes(root, reading)];
      return this.#qualified(reading, this.#ofKind(reading, purpose, byName));
    };
    const isBeside = /near|left|right/.test(scope?.relation ?? '');
    const isByNearbyText = scope?.name && !scope.ordinal && !scope.selector && (isBeside || !scope.kind);
    // A locator cannot be combined with one of another frame.
    const anywhere = isByNearbyText ? inside('page.mainFrame()') : [];
    const locators = !scope
      ? inside(this.#root)
      : [
          ...(isBeside && !scope.kind && !scope.selector ? [] : this.#containers(scope).flatMap(inside)),
          ...(isByNearbyText && (isBeside || scope.relation === 'in') && anywhere.length > 0
            ? this.#outer(scope)
                .map((root) => call('near', root, this.#name(scope), ...anywhere))
                .flatMap((near) => this.#qualified(scope, [near]))
            : []),
        ];
    return ordinal && locators.length > 0
      ? [call('nth', String(ordinal > 0 ? ordinal - 1 : ordinal), ...locators)]
      : locators;
  }

  #ofKind({ kind, name, selector }: Reading, purpose: Purpose, locators: string[]): string[] {
    const markup = kind && name && !selector && MARKUP_OF_KIND[kind];
    // A click may mean any link of a menu as a tab, and a dialog's or a form's title as well as its box.
    const binds = markup === shared.NOT_A_FIELD || /present|area|state/.test(purpose);
    return markup && binds && locators.length > 0 ? [call('only', selectorCode(markup), ...locators)] : locators;
  }

  #qualified({ qualifiers }: Reading, locators: string[]): string[] {
    const words = qualifiers?.map((word) => this.#variables.code(word));
    return words && locators.length > 0 ? [call('describedAs', list(words), ...locators)] : locators;
  }

  /** What else an absent element's words may mean: a heading that is only styled as one, or "Sign out" for "logout". */
  #lookAlikes(root: string, reading: Reading): string[] {
    const { kind, name, literal: isLiteral, selector } = reading;
    if (!kind || !name || selector) return [];
    if (kind === 'heading')
      return [
        call(
          'only',
          "':not(a, button, label, :is(a, button, label, nav) *)'",
          `${root}.getByText(wholeName(${this.#name(reading)}))`,
        ),
      ];
    if (isLiteral || !this.#variables.isConstant(name)) return [];
    const isDescribed = /^\p{Ll}/u.test(name);
    if (isDescribed && /dialog|spinner|notice/.test(kind)) return [`${root}.locator(${selectorCode(SELECTORS[kind])})`];
    const isControl = CONTROL.test(kind);
    const synonyms = isControl ? [...pageWords(name), ...iconWords(name)] : [];
    const words = [...new Set(synonyms)].filter((word) => /^[a-z]{2,}$/.test(word) && word !== squash(name));
    if (isDescribed) words.push(name.replaceAll(' ', ''));
    const ofKind =
      /button|link|icon|tab/.test(kind) && isControl ? 'a, button, [role=button], [role=tab]' : SELECTORS[kind];
    return words.length > 0 ? [call('resembling', root, literal(ofKind), list(words.map(literal)))] : [];
  }

  #selected(root: string, { engine, value }: Selector): string {
    return engine === 'testid'
      ? call('byTestId', root, this.#variables.code(value))
      : `${root}.locator(${this.#variables.code(`${engine}=${value}`)})`;
  }

  #name({ name = '' }: Reading): string {
    return this.#variables.code(name);
  }

  #outer({ scope }: Reading): string[] {
    return scope ? this.#containers(scope) : [this.#root];
  }

  /** One locator for each container that the scope may mean. */
  #containers(scope: Scope): string[] {
    if (scope.relation === 'above') return [];
    const { ordinal, kind } = scope;
    const position = ordinal ? `.filter({ visible: true }).nth(${ordinal > 0 ? ordinal - 1 : ordinal})` : '';
    const content = kind === 'frame' ? ".contentFrame().locator('body')" : '';
    const areasIn = (root: string): string[] =>
      this.#areas(root, scope).map((area) => (scope.qualifiers ? `${this.#qualified(scope, [area])[0]}[0]` : area));
    return this.#outer(scope).flatMap((root) => areasIn(root).map((area) => area + position + content));
  }

  #areas(root: string, reading: Reading): string[] {
    const { kind, selector } = reading;
    if (selector) return [this.#selected(root, selector)];
    const name = this.#name(reading);
    const ofKind = kind && `${root}.locator(${selectorCode(SELECTORS[kind])})`;
    if (!reading.name) return ofKind ? [ofKind] : [];
    if (kind === 'row' || kind === 'item') return [call('row', root, name)];
    if (kind === 'frame') return [`${ofKind}.and(${root}.getByTitle(includesWords(${name})))`];
    if (kind === 'image') return [`${root}.getByRole('img', { name: includesWords(${name}) })`];
    if (kind === 'heading') return [`${root}.getByRole('heading', { name: wholeName(${name}) })`];
    const holdsName = /^(dialog|notice|form|table|menu)$/.test(kind ?? '');
    return [
      call('section', root, name),
      ...(holdsName ? [`${ofKind}.filter({ hasText: includesWords(${name}) })`] : []),
      ...(kind ? [call('byIdOrClass', root, name)] : []),
    ];
  }

  #inside(root: string, reading: Reading, purpose: Purpose): string[] {
    const { kind, described, name: words } = reading;
    const name = this.#name(reading);
    if (reading.selector) return this.#areas(root, reading);
    if (purpose === 'submit') return [call('submitButton', root)];
    if (purpose === 'file' && !words) return [`${root}.locator('input[type=file]')`];
    if (!words) return this.#areas(root, reading);
    const byLabel = (finder: Helper): string[] => [
      call(finder, root, name),
      ...(described ? [call(finder, root, call('looseName', name))] : []),
    ];
    const type = TYPED_FIELDS[purposeWords(words)[0] ?? ''];
    const fields = [...byLabel('field'), ...(typeof type === 'string' ? [`fieldOfType(${root}, '${type}')`] : [])];
    if (purpose === 'field') return fields;
    if (purpose === 'list') return [...byLabel('field'), `${root}.getByRole('group', { name: wholeName(${name}) })`];
    if (purpose === 'toggle') return byLabel('checkbox');
    if (purpose === 'file') return [...byLabel('field'), call('controlOrText', root, name)];
    if (purpose === 'choose') return [call('choice', root, name)];
    if (purpose === 'absent' && (kind === 'row' || kind === 'item'))
      return [`${root}.locator(ITEMS).filter({ has: page.getByText(includesWords(${name})) })`];
    if (kind && !CONTROL.test(kind)) return this.#areas(root, reading);
    if (kind === 'field' || kind === 'list') return fields;
    if (kind === 'checkbox' || kind === 'radio') return byLabel('checkbox');
    if (kind === 'icon' && this.#variables.isConstant(words)) {
      return [call('icon', root, list([...new Set([words, ...iconWords(words)])].map(literal)))];
    }
    if (purpose === 'area' && !kind)
      return (['section', 'field', 'byIdOrClass'] as const).map((finder) => call(finder, root, name));
    if (purpose === 'visit') {
      const paths = this.#variables.isConstant(words) ? pageWords(words).filter((word) => /^[a-z]+$/.test(word)) : [];
      return [
        call('control', root, name),
        ...(paths.length > 0 ? [call('linkTo', root, list(paths.map(literal)))] : []),
      ];
    }
    const ofRole =
      kind === 'tab'
        ? [call('tabNamed', root, name)]
        : kind === 'button' || kind === 'link'
          ? [`withRole(${root}, ['${kind}'], ${name})`]
          : [];
    if (reading.onlyKind) return ofRole;
    // Plain text "Save" is not enough for "the Save button" to be present, but is enough for it not to be absent.
    const isControl = purpose === 'state' || (purpose === 'present' && ofRole.length > 0);
    const isPart = /present|absent/.test(purpose) && !kind && !reading.literal;
    return [
      ...ofRole,
      call(isControl ? 'control' : 'controlOrText', root, name),
      ...(isPart ? [call('section', root, name), call('byIdOrClass', root, name)] : []),
    ];
  }
}
