// Locators from a sentence's words alone. Each function gives the code of alternative locators, the best first.

import type { Kind, Reading, Scope, Target } from '../../language/types.ts';
import { iconWords, pageWords, purposeWords } from '../../matching/synonyms.ts';
import { call, type Helper, list, literal, NotExportable, type Variables, withVariableNames } from './code.ts';
import { DIALOGS, NOTICES } from './helpers/selectors.ts';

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
  row: 'tr:has(td), [role=row]:has([role=cell], [role=gridcell])',
  item: ':is(li, article, .card, [role=listitem]):not(nav *)',
  column: '.column',
  section: 'section, fieldset, [role=region]',
  dialog: DIALOGS,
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
  notice: `:is(${NOTICES}):not(:empty)`,
  spinner: '[role=progressbar], [aria-busy=true], progress, [class*=spinner i], [class*=skeleton i], .loader, .loading',
  text: 'p',
};
const CONTROL = /^(button|link|field|checkbox|radio|list|tab|option|icon|text)$/;
const TYPED_FIELDS: Record<string, string> = { email: 'email', password: 'password', search: 'search', phone: 'tel' };
const NEVER_IN_A_NAME = /(^| )(button|field|checkbox|dropdown|icon|section|dialog|row|footer)$|(^| )the /;

export function locatorsFor(target: Target, purpose: Purpose, variables: Variables, root = 'page'): string[] {
  const locators = [
    ...(target.css ? [`${root === 'page' ? 'css(' : `${root}.locator(`}${variables.code(target.css)})`] : []),
    ...likelyReadings(target).flatMap((reading) => new LocatorWriter(variables, root).locators(reading, purpose)),
  ];
  if (locators.length === 0)
    throw new NotExportable(`${withVariableNames(target.phrase)} cannot be written as a locator`);
  return [...new Set(locators)];
}

/** Drops the readings that would only clutter the test, such as one that takes "the row for X" as a name. */
export function likelyReadings({ readings }: Target): Reading[] {
  const isImplausible = ({ name = '', literal: isLiteral, scope }: Reading): boolean =>
    (!isLiteral && NEVER_IN_A_NAME.test(name)) || (scope !== undefined && isImplausible(scope));
  const likely = readings.filter((reading) => !isImplausible(reading));
  const couldBeName = ({ name = '', kind, scope }: Reading): boolean => !kind && !scope && /^\p{Lu}/u.test(name);
  const isSure = likely.some(({ kind, scope }) => kind || scope?.kind);
  return likely.length === 0 ? readings : isSure ? likely : [...new Set([...readings.filter(couldBeName), ...likely])];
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
    const inside = (root: string): string[] => this.#inside(root, reading, purpose);
    const isByNearbyText = scope?.name && !scope.ordinal && (scope.relation === 'near' || !scope.kind);
    // A locator cannot be combined with one of another frame.
    const anywhere = isByNearbyText ? inside('page.mainFrame()') : [];
    const locators = !scope
      ? inside(this.#root)
      : [
          ...(scope.relation === 'near' && !scope.kind ? [] : this.#containers(scope).flatMap(inside)),
          ...(isByNearbyText && /near|in/.test(scope.relation) && anywhere.length > 0
            ? this.#outer(scope).map((root) => call('near', root, this.#name(scope), ...anywhere))
            : []),
        ];
    return ordinal && locators.length > 0
      ? [call('nth', String(ordinal > 0 ? ordinal - 1 : ordinal), ...locators)]
      : locators;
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
    return this.#outer(scope).flatMap((root) => this.#areas(root, scope).map((area) => area + position + content));
  }

  #areas(root: string, reading: Reading): string[] {
    const { kind } = reading;
    const name = this.#name(reading);
    const ofKind = kind && `${root}.locator(${literal(SELECTORS[kind])})`;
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
      return [`${root}.locator(ITEMS).filter({ hasText: includesWords(${name}) })`];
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
