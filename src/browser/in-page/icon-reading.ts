// Which picture an element shows. A name that an icon set gave it comes first, then the drawing, then any other code.

import {
  chevronNamed,
  iconNamed,
  iconOfPlainCode,
  nameAfterPrefix,
  wordsOfIconCode,
} from '../../matching/icons/codes.ts';
import { type Icon, iconOfSign, turned, wordsForIcon } from '../../matching/icons/shapes.ts';
import { ancestry, childrenOf } from './dom.ts';
import {
  degreesOf,
  iconOfBorders,
  iconOfBoxes,
  iconOfDataUrl,
  iconOfGlyph,
  iconOfImage,
  iconOfSvg,
  quartersIn,
} from './icon-drawing.ts';
import { isLigature, PRIVATE_USE } from './icons.ts';

const MOST_PARTS = 10;
const NAMING = [
  'data-icon',
  'data-lucide',
  'data-feather',
  'data-icon-name',
  'data-mat-icon-name',
  'icon',
  'fonticon',
  'svgicon',
];
const CODES = ['class', 'id', 'data-testid', 'data-test', 'data-cy'];

/** The pictures in an element that has no words of its own. */
export function iconsOf(element: Element): Icon[] {
  const parts = partsOf(element);
  const from = (read: (part: Element) => (Icon | undefined)[]): Icon[] =>
    parts.flatMap((part) => read(part).flatMap((icon) => (icon ? asTurned(icon, part) : [])));
  const named = from((part) => [iconOfSign(ownText(part)), ...namesOfPicture(part).map(iconNamed)]);
  if (named.length > 0) return named;
  const drawn = [
    ...parts.flatMap((part) => (part instanceof SVGSVGElement && iconOfSvg(part)) || []),
    ...from(drawnBy),
  ];
  if (drawn.length > 0) return drawn;
  const names = parts.flatMap(namesOfPicture);
  // Beside `fa-home`, the class `menu-icon` says where the picture stands and not what it shows.
  if (names.length > 0)
    return from((part) => (part.matches('i, svg, [role=img]') ? namesOfPicture(part).map(chevronNamed) : []));
  const isPicture = (part: Element): boolean => part.matches('svg, i, img, [class*=icon i]:not(a, button)');
  return from((part) => codesOf(part).map((code) => iconOfPlainCode(code, isPicture(part))));
}

/** What a person would call the element's picture, such as "three dots". */
export function iconNameOf(element: Element): string | undefined {
  const icon = iconsOf(element).find(({ isPart }) => !isPart);
  return icon ? wordsForIcon(icon) : partsOf(element).flatMap(namesOfPicture)[0]?.join(' ');
}

/** All the words by which the developers call the element or its picture. */
export function codedWordsOf(element: Element): string[] {
  return partsOf(element).flatMap((part) => [
    ...[...codesOf(part), part.getAttribute('name') ?? '', part.getAttribute('data-action') ?? ''].flatMap(
      wordsOfIconCode,
    ),
    ...namesOfPicture(part).flat(),
  ]);
}

/** The element and what is on show in it. A toggle holds both of its pictures, and hides one. */
function partsOf(element: Element): Element[] {
  const parts = [element];
  for (const part of parts) {
    if (parts.length > MOST_PARTS) break;
    if (part instanceof SVGSVGElement) continue;
    const children = childrenOf(part).filter((child) => child instanceof Element);
    parts.push(
      ...children.filter((child) => child.matches('slot') || child.checkVisibility({ visibilityProperty: true })),
    );
  }
  return parts;
}

function ownText(part: Element): string {
  if (part instanceof HTMLInputElement) return part.value;
  return [...part.childNodes]
    .map((node) => (node instanceof Text ? node.data : ''))
    .join('')
    .trim();
}

function codesOf(part: Element): string[] {
  return CODES.flatMap((name) => part.getAttribute(name)?.split(/\s+/) ?? []);
}

/** Each as words, from a class such as `fa-trash`, a ligature, a sprite's id or a file's name. */
function namesOfPicture(part: Element): string[][] {
  const use = part instanceof SVGSVGElement ? part.querySelector('use')?.href.baseVal : undefined;
  const address = use ?? (part.matches('img, input') ? part.getAttribute('src') : pictureUrl(getComputedStyle(part)));
  const file = address?.startsWith('data:')
    ? undefined
    : /([^/#]+?)([.-][\da-f]{8,})?(\.\w+)?(\?[^#]*)?$/.exec(address ?? '')?.[1];
  const stated = [
    file,
    ...NAMING.map((name) => part.getAttribute(name)?.split(':').pop()),
    /-icon$/.test(part.localName) ? part.getAttribute('name') : undefined,
    isLigature(part) ? part.textContent : undefined,
  ];
  return [
    ...stated.flatMap((name) => (name ? [nameAfterPrefix(name) ?? wordsOfIconCode(name)] : [])),
    ...codesOf(part)
      .map(nameAfterPrefix)
      .filter((name) => name !== undefined),
  ];
}

function pictureUrl({ backgroundImage, maskImage }: CSSStyleDeclaration): string | undefined {
  return /url\("(.*?)"\)/.exec(`${backgroundImage} ${maskImage}`)?.[1]?.replaceAll('\\"', '"');
}

function drawnBy(part: Element): (Icon | undefined)[] {
  if (part instanceof SVGElement) return [];
  if (part instanceof HTMLImageElement) return [iconOfImage(part)];
  const text = ownText(part);
  const own = iconInStyle(getComputedStyle(part), text, !part.firstElementChild);
  return [iconOfBoxes(part), own, ...generatedIcons(part)];
}

/** What `::before` and `::after` draw. */
export function generatedIcons(part: Element): Icon[] {
  return ['::before', '::after'].flatMap((pseudo) => {
    const style = getComputedStyle(part, pseudo);
    const text = /^"(.*?)"/.exec(style.content)?.[1];
    const icon =
      text === undefined || style.display === 'none' ? undefined : (iconOfSign(text) ?? iconInStyle(style, text, true));
    return icon ? turned(icon, quartersIn(degreesOf(style))) : [];
  });
}

function iconInStyle(style: CSSStyleDeclaration, text: string, isLeaf: boolean): Icon | undefined {
  if (PRIVATE_USE.test(text)) return iconOfGlyph(text, style);
  if (text)
    return /icon|symbols/i.test(style.fontFamily)
      ? (iconNamed(wordsOfIconCode(text)) ?? iconOfGlyph(text, style))
      : undefined;
  const address = pictureUrl(style);
  if (address?.startsWith('data:')) return iconOfDataUrl(address);
  return isLeaf ? iconOfBorders(style) : undefined;
}

/** A tree turns its chevron to show that a branch is open, and a plus that is tilted is an x. */
function asTurned(icon: Icon, part: Element): Icon {
  if (!icon.direction && icon.shape !== 'plus') return icon;
  const inner = part.querySelector(':scope > svg');
  const degrees = [...ancestry(inner ?? part)]
    .slice(0, 4)
    .reduce((sum, outer) => sum + degreesOf(getComputedStyle(outer)), 0);
  return icon.shape === 'plus' && Math.abs(degrees) % 90 === 45
    ? { shape: 'x' }
    : turned(icon, quartersIn(degrees) % 4);
}
