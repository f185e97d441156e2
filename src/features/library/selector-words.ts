// What a selector says about its element. Pure.
import { parse, type Selector, SelectorType } from 'css-what';
import type { Description } from '../../matching/description.ts';
import { fitOf, sameButForArticles, sameField, wordsOf } from '../../matching/match.ts';
import { MARKUP, SLOT } from '../../matching/vetoes.ts';

export interface SelectorWords {
  /** Names that the element must all have. Empty if the selector has a part that cannot be checked, such as `:nth-child`. */
  names: string[];
  /** The roles that it may have, if the selector tells. */
  roles?: RegExp;
  /** The selector of its container. */
  within?: string;
}

export const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
const TEXT_PSEUDO_OR_QUOTED = new RegExp(String.raw`:(?:has-text|text-is|text)\((${QUOTED})\)|${QUOTED}`, 'g');
const ID_ATTRIBUTE = /^(id|name|data-(test-?id|test|cy|qa))$/;
const TEXT_ATTRIBUTE = /^(aria-label|placeholder|title|alt|has-text)$/;
const STYLE = /^(form-control|(btn|button)--?(primary|secondary|success|danger|warning|info|light|dark|lg|sm|block))$/;
const PLAIN_WORD = /^[\p{L}\d_-]+$/u;
/** The operators `=`, `*=`, `^=`, `$=` and `~=`. */
const NAMING_ACTIONS = new Set(['equals', 'any', 'start', 'end', 'element']);
const FIELD = /textbox|combobox|select/;
const ROLES: [RegExp, RegExp][] = [
  [/^(button|btn)$/, /button|clickable/],
  [/^(a|link)$/, /link/],
  [/^(textarea|textbox|searchbox|select|combobox)$/, FIELD],
  [/^(input|field)$/, /textbox|combobox|select|checkbox|radio|file|button/],
];

export function readSelector(selector: string): SelectorWords {
  const whole = selector.trim().replace(/\s*>>\s*visible=true$/, '');
  // Playwright's `>>` and `text=` are not CSS, and `within` must stay as written, so the last part is cut off by position.
  // Blanking quotes and brackets hides the combinators inside them.
  const outline = whole
    .replace(new RegExp(String.raw`${QUOTED}|\\.`, 'g'), blank)
    .replace(/\[[^\]]*\]|\([^)]*\)/g, blank);
  const start = /^.*>>\s*/s.exec(outline)?.[0].length ?? 0;
  const step = whole.slice(start);
  const before = (end: number): string | undefined => whole.slice(0, end).replace(/[\s>]+$/, '') || undefined;
  const [, engine, body = ''] = /^([\w:-]+)=(.*)$/s.exec(step) ?? [];
  if (engine === 'text' || /^["']/.test(step)) return { names: textNames(engine ? body : step), within: before(start) };
  if (engine === 'role') return { ...readCompound(body, true), within: before(start) };
  if (engine && ID_ATTRIBUTE.test(engine)) return { ...readCompound(`[${engine}=${body}]`), within: before(start) };
  if ((engine && engine !== 'css') || /[,+~]/.test(outline.slice(start))) return { names: [] };
  const inner = start + (/^.*[\s>]/s.exec(outline.slice(start))?.[0].length ?? 0);
  return { ...readCompound(whole.slice(inner).replace(/^css=/, '')), within: before(inner) };
}

/** Says in words how the element matches the selector's names. Undefined if it does not. */
export function evidenceOf({ names, roles }: SelectorWords, element: Description): string | undefined {
  const { role = '', name = '' } = element;
  if (names.length === 0 || roles?.test(role) === false) return undefined;
  const matched = names.map((wanted) => {
    const isCalled = (text: string): boolean =>
      fitOf(wanted, text) !== undefined ||
      sameButForArticles(wanted, text) ||
      (FIELD.test(role) && sameField(wanted, text));
    if (isCalled(name)) return `its name '${name}'`;
    const ids = { 'test id': element.testId, id: element.id, 'field name': element.field };
    const [kind, id] =
      Object.entries(ids).find(([, value]) => value && isCalled(meaningfulWords(value).join(' '))) ?? [];
    return kind && `its ${kind} '${id}'`;
  });
  return matched.every(Boolean) ? `the selector's words are ${[...new Set(matched)].join(' and ')}` : undefined;
}

/** Masks typed values in a selector's quoted texts and ids only, so that having typed "test" does not mask `data-testid`. */
export function withoutValues(selector: string, generalise: (text: string) => string): string {
  return selector.replace(new RegExp(String.raw`${QUOTED}|#\S+`, 'g'), (piece) => generalise(piece));
}

/** Reads a selector without combinators, such as `button#save`. With `isRole` it is the body of a `role=` selector. */
function readCompound(compound: string, isRole = false): SelectorWords {
  const tokens = tokensOf(compound);
  const tag = tokens[0]?.type === SelectorType.Tag ? tokens[0].name : '';
  const kinds = [tag];
  const names: string[] = [];
  for (const token of tokens.slice(tag ? 1 : 0)) {
    if (!isRole && token.type === SelectorType.Pseudo && token.name === 'visible') continue;
    if (token.type !== SelectorType.Attribute || !NAMING_ACTIONS.has(token.action)) return { names: [] };
    const { name, value } = token;
    // css-what gives `#id` and `.class` as attributes, marked in this way.
    const isShorthand = token.ignoreCase === 'quirks';
    if (isRole ? name === 'name' : TEXT_ATTRIBUTE.test(name)) {
      const isRegExp = value.startsWith('/') && /=\s*\//.test(compound);
      if (!isRegExp) names.push(value);
    } else if (!isRole && (isShorthand ? PLAIN_WORD.test(value) : ID_ATTRIBUTE.test(name))) {
      if (STYLE.test(value)) continue;
      const meaningful = meaningfulWords(value);
      kinds.push(...wordsInId(value).filter((piece) => MARKUP.test(piece)));
      if (meaningful.length > 0 && meaningful.every((piece) => SLOT.test(piece))) return { names: [] };
      if (meaningful.length > 0) names.push(meaningful.join(' '));
    } else if (isRole || name !== 'type') return { names: [] };
  }
  const [roles] = kinds.flatMap((kind) => ROLES.find(([words]) => words.test(kind))?.[1] ?? []);
  return { names, roles: roles ?? (isRole ? new RegExp(`^${tag}$`) : undefined) };
}

/** Gives no tokens unless it is one valid CSS selector. */
function tokensOf(compound: string): Selector[] {
  // css-what ignores quotes in a pseudo-class's argument, so `:has-text("1) Go")` is passed as an attribute.
  const css = compound.replace(TEXT_PSEUDO_OR_QUOTED, (whole, text?: string) => (text ? `[has-text=${text}]` : whole));
  try {
    const [only = [], ...others] = parse(css);
    return others.length === 0 ? only : [];
  } catch {
    return [];
  }
}

function textNames(text: string): string[] {
  return text.startsWith('/') ? [] : [unquoted(text.trim())];
}

function wordsInId(id: string): string[] {
  return wordsOf(id.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').replace(/[_-]/g, ' '));
}

function meaningfulWords(id: string): string[] {
  return wordsInId(id).filter((word) => !MARKUP.test(word));
}

export function unquoted(text: string): string {
  return /^(["']).*\1$/s.test(text) ? text.slice(1, -1).replace(/\\(.)/g, '$1') : text;
}

function blank(text: string): string {
  return '_'.repeat(text.length);
}
