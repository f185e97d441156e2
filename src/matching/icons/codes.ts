// Reads the names that icon sets give their icons, such as `fa-angle-down`, `MoreVertIcon` or `trash-2.svg`.

import { ARROWS, type Direction, type Icon, SHAPE_OF_CODE, SHAPE_OF_LOOK, type Shape } from './shapes.ts';

/** What comes before an icon's name in a class or an id. */
const PREFIX =
  /^(?:.* )?(?:\w*icons?|ico|glyph|lucide|tabler|feather|mdi|iconify) (?=.)|^(?:fa[srlb]?|bi|ti|ri|la|pi|ph|bxs?|uil|oi|ic|ion|gg|i|hero|zmdi|cil) (?=.)/;
/** Words for an icon's style, size or frame, which leave its shape as it is. */
const STYLE =
  /^(\d+|outlined?|fill(ed)?|solid|regular|round(ed)?|sharp|two|tone|alt|o|lg|md|sm|xs|line|bold|light|thin|small|big|large|circled?|square|mini|micro|px|dp|black|white|gr[ae]y|s|baseline|heavy|thick|simple|short|long|narrow|empty|border|svg|icon|sign|new|wide|compact|btn|button|js|toggle|img)$/;
const DIRECTIONS: Record<string, Direction> = {
  up: 'up',
  upward: 'up',
  down: 'down',
  downward: 'down',
  left: 'left',
  back: 'left',
  before: 'left',
  prev: 'left',
  previous: 'left',
  right: 'right',
  forward: 'right',
  next: 'right',
  vertical: 'vertical',
  vert: 'vertical',
  v: 'vertical',
  horizontal: 'horizontal',
  horiz: 'horizontal',
  h: 'horizontal',
};
/** Names whose words say something else than the picture shows. */
const IDIOMS: [RegExp, string][] = [
  [/\bexpand more\b/, 'chevron down'],
  [/\bexpand less\b/, 'chevron up'],
  [/\b(unfold|read) (more|less)\b/, 'unfold'],
  [/\b(eye|visibility) (off|slash|closed|invisible)\b/, 'eye'],
  [/\b\d+ ?x( \d+)?\b/, ''],
];

export function wordsOfIconCode(code: string): string[] {
  const spaced = (
    code
      .replace(/([a-z])([A-Z])|([A-Z])(?=[A-Z][a-z])/g, '$1$3 $2')
      .toLowerCase()
      .match(/[a-z]+|\d+/g) ?? []
  ).join(' ');
  return IDIOMS.reduce((text, [idiom, plain]) => text.replace(idiom, plain), spaced)
    .split(' ')
    .filter(Boolean);
}

/** The icon's own name in a class or id that says it is an icon's, as `fa-trash` does. */
export function nameAfterPrefix(code: string): string[] | undefined {
  const text = wordsOfIconCode(code).join(' ');
  const name = PREFIX.test(text) ? text.replace(PREFIX, '').split(' ') : [];
  return name.some((word) => !STYLE.test(word) && !/^(fw|spin|inline|root|only|wrapper|container)$/.test(word))
    ? name
    : undefined;
}

/** The icon that a set calls so. */
export function iconNamed(name: string[]): Icon | undefined {
  const words = name.filter((word) => !STYLE.test(word));
  const directions = words.filter((word) => Object.hasOwn(DIRECTIONS, word)).map((word) => DIRECTIONS[word]);
  const rest = words.filter((word) => !Object.hasOwn(DIRECTIONS, word));
  const direction = directions.length === 1 ? directions[0] : undefined;
  const shape = shapeCalled(rest.join(' '));
  if (!shape) {
    const parts = rest.map((word) => SHAPE_OF_LOOK.get(word) ?? (word === 'add' ? 'plus' : undefined));
    // `user-minus` removes a person, so it must not be taken for "the profile icon".
    const removes = parts.includes('person') ? parts.find((one) => one === 'minus' || one === 'x') : undefined;
    const part = removes ?? parts.find(Boolean);
    return part && part !== 'info'
      ? { shape: part, isPart: true, ...(ARROWS.includes(part) && { direction }) }
      : undefined;
  }
  if (ARROWS.includes(shape)) return { shape, direction, isPart: directions.length > 1 };
  return shape === 'dots' ? { shape, direction } : { shape, isPart: directions.length > 0 };
}

/** Some sets call a chevron by its direction alone. In other places, `icon-left` says where the icon stands. */
export function chevronNamed(name: string[]): Icon | undefined {
  const [word = '', ...others] = name.filter((part) => !STYLE.test(part));
  return others.length === 0 && /^(up|down|left|right)$/.test(word)
    ? { shape: 'chevron', direction: DIRECTIONS[word] }
    : undefined;
}

/** A class or id that is not an icon's. `hamburger` and `btn-close` tell a shape, but `add` and `space-x-2` do not. */
export function iconOfPlainCode(code: string, isOnPicture: boolean): Icon | undefined {
  const words = wordsOfIconCode(code);
  const icon = iconNamed(words);
  if (!icon || icon.isPart || icon.shape === 'info') return undefined;
  const tellsShape = words.some((word) => SHAPE_OF_LOOK.has(word) || /^(close|toggler)$/.test(word));
  return tellsShape || isOnPicture ? icon : undefined;
}

function shapeCalled(name: string): Shape | undefined {
  return SHAPE_OF_LOOK.get(name) ?? SHAPE_OF_CODE.get(name);
}
