// What a selector says about its element. Pure.
import type { Description } from '../../matching/description.ts';
import { fitOf, sameButForArticles, sameField, wordsOf } from '../../matching/match.ts';
import { MARKUP, SLOT } from '../../matching/vetoes.ts';

export interface SelectorWords {
  /** What the element is called. It must bear every one. None, if the selector also says what cannot be checked. */
  names: string[];
  /** The roles that it may have, if the selector tells. */
  roles?: RegExp;
  /** The selector of what it lies in. */
  within?: string;
}

export const QUOTED = String.raw`"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'`;
const PART = new RegExp(
  String.raw`[#.](?<word>[\p{L}\d_-]+)|\[(?<attribute>[\w-]+)\s*[*^$~]?=\s*(?<value>${QUOTED}|[^\]\s]+)\s*[is]?\]|:(?:has-text|text-is|text)\((?<text>${QUOTED})\)|:visible`,
  'guy',
);
const ID_ATTRIBUTE = /^(id|name|data-(test-?id|test|cy|qa))$/;
const TEXT_ATTRIBUTE = /^(aria-label|placeholder|title|alt)$/;
const STYLE = /^(form-control|(btn|button)--?(primary|secondary|success|danger|warning|info|light|dark|lg|sm|block))$/;
const FIELD = /textbox|combobox|select/;
const ROLES: [RegExp, RegExp][] = [
  [/^(button|btn)$/, /button|clickable/],
  [/^(a|link)$/, /link/],
  [/^(textarea|textbox|searchbox|select|combobox)$/, FIELD],
  [/^(input|field)$/, /textbox|combobox|select|checkbox|radio|file|button/],
];

export function readSelector(selector: string): SelectorWords {
  const whole = selector.trim().replace(/\s*>>\s*visible=true$/, '');
  // Blanking keeps every position, and hides the signs that are only text.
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

/** How the element bears the words, for a person to read. Nothing, if it does not. */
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

/** Only its quotations and ids can hold a value: having typed "test" says nothing of `data-testid`. */
export function withoutValues(selector: string, generalise: (text: string) => string): string {
  return selector.replace(new RegExp(String.raw`${QUOTED}|#\S+`, 'g'), (piece) => generalise(piece));
}

function readCompound(compound: string, isRole = false): SelectorWords {
  const [tag = ''] = /^[a-z][\w-]*/i.exec(compound) ?? [];
  const parts = [...compound.slice(tag.length).matchAll(PART)];
  if (tag + parts.map(([part]) => part).join('') !== compound) return { names: [] };
  const kinds = [tag];
  const names: string[] = [];
  for (const { word, attribute = '', value = '', text } of parts.map(({ groups = {} }) => groups)) {
    if (text || isRole || TEXT_ATTRIBUTE.test(attribute)) {
      if (isRole && attribute !== 'name') return { names: [] };
      names.push(...textNames(text ?? value));
    } else if (word || ID_ATTRIBUTE.test(attribute)) {
      const id = word ?? unquoted(value);
      if (STYLE.test(id)) continue;
      const meaningful = meaningfulWords(id);
      kinds.push(...wordsInId(id).filter((piece) => MARKUP.test(piece)));
      if (meaningful.length > 0 && meaningful.every((piece) => SLOT.test(piece))) return { names: [] };
      if (meaningful.length > 0) names.push(meaningful.join(' '));
    } else if (attribute && attribute !== 'type') return { names: [] };
  }
  const [roles] = kinds.flatMap((kind) => ROLES.find(([words]) => words.test(kind))?.[1] ?? []);
  return { names, roles: roles ?? (isRole ? new RegExp(`^${tag}$`) : undefined) };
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
