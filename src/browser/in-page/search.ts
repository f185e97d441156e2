import type { Scope } from '../../language/types.ts';
import type { Icon } from '../../matching/icons/shapes.ts';
import { Fit, fitOf, isPartOf, mentions, sameButForArticles, squash, wordsOf } from '../../matching/match.ts';
import { iconWords, pageWords, purposeWords } from '../../matching/synonyms.ts';
import { cached } from '../../shared/cached.ts';
import type { Place } from './areas.ts';
import { ancestry, byIds, childrenOf, closest, parentOf } from './dom.ts';
import { iconsOf } from './icon-reading.ts';
import { isIcon, isLigature } from './icons.ts';
import { type Names, namesOf } from './names.ts';
import { type PageIndex, pageIndex } from './page-index.ts';
import { CONTROLS, FIELDS, HEADINGS, ROWS } from './roles.ts';
import { visibleText } from './text.ts';
import { currentOverlay, type Visibility, visibilityOf } from './visibility.ts';

const NAMING_ATTRIBUTES = [
  'aria-label',
  'title',
  'placeholder',
  'alt',
  'value',
  'aria-placeholder',
  'data-placeholder',
  'data-tooltip',
  'data-tooltip-content',
  'data-original-title',
  'data-bs-original-title',
];
const FIELD_ATTRIBUTES = ['name', 'id', 'type', 'role', 'autocomplete'];
/** With this many controls or fewer, naming each costs less than narrowing them down first. */
const FEW = 3;
const LONG_TABLE = 100;
const NOT_SHOWN = new Set(['script', 'style', 'noscript', 'textarea', 'title']);

export interface TextMatch {
  element: Element;
  fit: Fit;
}

/**
 * One search of the page. Names and layout are costly, so a plain search for one word first narrows thousands of elements
 * down to those that could have the name, and nothing is worked out twice.
 */
export class Search {
  readonly index: PageIndex;
  readonly #names = new Map<Element, Names>();
  readonly #visibility = new Map<Element, Visibility>();
  readonly #icons = new Map<Element, boolean>();
  readonly #pictures = new Map<string, Icon[]>();
  readonly #texts = new Map<string, TextMatch[]>();
  readonly #anchors = new Map<Scope, Place[]>();
  #overlay: [Element | undefined] | undefined;

  constructor(fresh = false) {
    this.index = pageIndex(fresh);
  }

  get overlay(): Element | undefined {
    this.#overlay ??= [currentOverlay()];
    return this.#overlay[0];
  }

  names(element: Element): Names {
    return cached(this.#names, element, namesOf);
  }

  visibility(element: Element): Visibility {
    return cached(this.#visibility, element, visibilityOf);
  }

  showsOnlyIcon(control: Element): boolean {
    return cached(this.#icons, control, isIcon);
  }

  /** The rows of a long table show the same few pictures. Reading each takes several of its styles. */
  icons(element: Element): Icon[] {
    const row = element.closest('tr');
    if (!row?.parentElement?.children[LONG_TABLE]) return iconsOf(element);
    const looks = [row, element.parentElement, element].map((part) =>
      ['class', 'style', 'aria-expanded', 'src'].map((name) => part?.getAttribute(name)),
    );
    return cached(this.#pictures, `${looks} ${element.innerHTML}`, () => iconsOf(element));
  }

  anchors(scope: Scope, find: () => Place[]): Place[] {
    return cached(this.#anchors, scope, find);
  }

  /** The elements whose own text has the name's rarest word, or a piece of it, as in "<b>Por</b>to". */
  holders(name: string): Element[] {
    return this.index.narrowed(`text ${name}`, () => {
      const { texts, keys } = this.index;
      const having = (word: string): Text[] =>
        texts.filter((text, at) => {
          const key = keys[at] as string;
          return (
            key.includes(word) ||
            (key !== '' &&
              word.startsWith(key) &&
              squash(shortTextOf(text.parentElement?.parentElement)).includes(word))
          );
        });
      const words = tellingWords(name);
      const rarest =
        words.length > 0
          ? words.map(having).reduce((a, b) => (b.length < a.length ? b : a))
          : texts.filter(({ data }) => data.includes(name.trim()));
      return [...new Set(rarest.flatMap((text) => parentOf(text) ?? []))].filter(
        (element) => !NOT_SHOWN.has(element.localName),
      );
    });
  }

  /** The controls that might have the name, or a word for the same thing. */
  controlsNear(name: string, selector: string = CONTROLS, followsLinks = false): Element[] {
    return this.index.narrowed(`${selector} ${followsLinks} ${name}`, () => {
      const all = this.index.all(selector);
      if (all.length <= FEW) return all;
      const synonyms = [...new Set([...purposeWords(name), ...pageWords(name)])];
      const holders = [name, ...(synonyms.length > 1 ? synonyms : [])].flatMap((word) => this.holders(word));
      const around = new Set<Element>();
      for (const holder of holders) {
        for (let element: Element | null = holder; element && !around.has(element); element = parentOf(element))
          around.add(element);
      }
      const has = probeFor(name, [...synonyms, ...iconWords(name)]);
      const hasAny = (element: Element, names: string[]): boolean =>
        names.some((attribute) => has(element.getAttribute(attribute)));
      const labelled = new Set(
        holders.map((holder) => (closest(holder, 'label') as HTMLLabelElement | undefined)?.control),
      );
      const isDescribed = /^[a-z]+$/.test(name);
      const fields = new Set(this.index.all(FIELDS));
      // Most controls on a long page are a word in a tag, with nothing more to look at.
      const tellsMore = `${NAMING_ATTRIBUTES.map((attribute) => `[${attribute}]`)}, [aria-labelledby]`;
      const elaborate = new Set(this.index.all(followsLinks ? `${tellsMore}, [href]` : tellsMore));
      return all.filter((control) => {
        if (around.has(control) || labelled.has(control as HTMLElement)) return true;
        if (
          !control.firstElementChild &&
          !fields.has(control) &&
          squash(control.textContent ?? '').length > 1 &&
          !elaborate.has(control)
        )
          return false;
        if (
          control.hasAttribute('aria-labelledby') &&
          byIds(control, 'aria-labelledby').some((label) => around.has(label))
        )
          return true;
        if (fields.has(control)) {
          return (
            control === document.body ||
            hasAny(control, NAMING_ATTRIBUTES) ||
            hasAny(control, FIELD_ATTRIBUTES) ||
            [...ancestry(control)]
              .slice(1, control.matches('input') ? 7 : 12)
              .some(
                (outer) =>
                  around.has(outer) ||
                  has(outer.getAttribute('aria-label')) ||
                  (isDescribed && has(outer.getAttribute('class'))),
              )
          );
        }
        return (
          has(control.textContent) ||
          has(control.outerHTML.slice(0, 3000).replace(/<(path|circle|rect|line|poly)[^>]*>|<\/\w+>/g, ''))
        );
      });
    });
  }

  /** The smallest visible elements that show the name: as all their text, as a part of it, or as some of its words. */
  textsFor(name: string): TextMatch[] {
    return cached(this.#texts, name, () => {
      const found = new Map<Element, Fit>();
      const longest = squash(name).length + 400;
      for (const holder of this.holders(name).filter((text) => !hasLongerNumber(text, name))) {
        const element =
          [...ancestry(holder)].slice(0, 4).find((outer) => squash(shortTextOf(outer)).includes(squash(name))) ??
          holder;
        if (
          found.has(element) ||
          !mayShow(element, name) ||
          isLigature(element) ||
          this.visibility(element) === 'hidden'
        )
          continue;
        const fit = fitOfText(element, name, longest);
        if (fit !== undefined) found.set(element, fit);
      }
      return [...found].map(([element, fit]) => ({ element, fit }));
    });
  }
}

/** "Item 1" is not "Item 12". In a long table, thousands of texts are ruled out this way before any layout. */
function hasLongerNumber(holder: Element, name: string): boolean {
  if (holder.firstElementChild) return false;
  const [wanted, shown] = [name, holder.textContent ?? ''].map((text) => /^\D*(\d+)\D*$/.exec(text)?.[1]);
  return wanted !== undefined && shown !== undefined && shown.length > wanted.length;
}

function mayShow(element: Element, name: string): boolean {
  const text =
    element instanceof HTMLSlotElement
      ? element
          .assignedNodes()
          .map((node) => node.textContent)
          .join('')
      : element.textContent;
  return squash(text ?? '').includes(squash(name));
}

function fitOfText(element: Element, name: string, longest: number): Fit | undefined {
  // The text beside the controls, as in "<li>Kettle <button>Add</button></li>", and then all of it.
  const isApart = (inner: Element): boolean => inner.matches(`${CONTROLS}, ul, ol, div, p, table`) || isLigature(inner);
  const texts = [
    visibleText(element, isApart),
    ...((element.textContent?.length ?? 0) < longest * 3 ? [visibleText(element)] : []),
  ];
  // Item 77 with a price of 77 is not "Item 7777".
  const numbers = name.match(/\d+/g) ?? [];
  if (element.matches(ROWS) && !numbers.every((number) => texts.some((text) => text.includes(number))))
    return undefined;
  const whole = texts.map((text) => fitOf(name, text)).find((fit) => fit !== undefined);
  if (whole !== undefined) return whole;
  // A line put together from several elements, such as "POST" "/pets" "Add a pet", is known by its start.
  const pieces = childrenOf(element)
    .slice(0, 4)
    .map((child) => child.textContent ?? '')
    .filter((text) => text.trim());
  const start = pieces.findIndex((_, index) => fitOf(name, pieces.slice(0, index + 1).join(' ')) !== undefined);
  if (start > 0) return Fit.loose;
  if (
    (start === 0 && element.matches(HEADINGS)) ||
    texts.some((text) => isPartOf(name, text) || (element.matches(HEADINGS) && sameButForArticles(name, text)))
  )
    return Fit.part;
  return texts.some((text) => text.length < longest && mentions(name, text)) ? Fit.within : undefined;
}

/** The words that every form of the name has. "Your email address" may be just "Email". */
function tellingWords(name: string): string[] {
  const words = wordsOf(name).map(squash);
  const telling = words.filter((word) => !/^(the|an?|and|my|your|address|number|code|full)$/.test(word));
  return (telling.length > 0 ? telling : words).slice(0, 8);
}

/** Empty for a table or a long list, whose text is slow to gather and is never a name. */
export function shortTextOf(element: Element | null | undefined): string {
  return element && !element.children[30] && !element.matches('table, body, html, main')
    ? (element.textContent ?? '')
    : '';
}

function probeFor(name: string, synonyms: string[]): (text: string | null) => boolean {
  const probe = tellingWords(name).reduce((a, b) => (b.length > a.length || /\d/.test(b) ? b : a), '');
  const others = synonyms.filter((word) => squash(word).length > 1 && !word.includes(probe || '\n'));
  const signs = [...(probe ? [] : [name.trim()]), ...synonyms.filter((word) => !squash(word))];
  return (text) => {
    if (!text) return false;
    const key = squash(text);
    return (
      (probe !== '' && key.includes(probe)) ||
      others.some((word) => key.includes(word)) ||
      signs.some((sign) => text.includes(sign)) ||
      (key.length === 1 && synonyms.includes(key))
    );
  };
}
