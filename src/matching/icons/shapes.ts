// The pictures that icons show, and what people, icon sets and Unicode call them.

export type Direction = 'up' | 'right' | 'down' | 'left' | 'vertical' | 'horizontal';

export interface Icon {
  shape: Shape;
  direction?: Direction;
  /** The shape is only a part of the picture, as the plus is in "user-plus". */
  isPart?: boolean;
}

/** Each shape with the words for its look, then the further names that icon sets give it, then its characters. */
const TABLE = {
  plus: ['plus', 'add', '+＋➕⊕✚'],
  minus: ['minus|dash', 'subtract|horizontal rule', '-−–—➖⊖－'],
  x: ['x|cross', 'close|xmark|x mark|times|clear|cancel|dismiss|multiply', 'xX×✕✖✗✘╳❌⨯⨉🗙ⓧ⊗'],
  check: ['tick|check|checkmark', 'done|check mark', '✓✔✅☑🗸'],
  dots: [
    'three dots|three dot|3 dots|3 dot|triple dot|triple dots|dots|dot dot dot|ellipsis|ellipses|kebab|meatball|meatballs|overflow',
    'more|overflow menu|kebab menu|3 bullets|three bullets',
    '⋮⋯…︙⁝',
  ],
  hamburger: [
    'hamburger|burger|three lines|three line|3 lines|three bars|3 bars|sandwich',
    'menu|bars|navicon|dehaze|navbar toggler|menu hamburger|hamburger menu',
    '☰≡',
  ],
  arrow: ['arrow', '', ''],
  chevron: ['chevron|angle bracket', 'angle|keyboard arrow|navigate|arrow ios', ''],
  triangle: ['caret|triangle', 'arrow drop|arrow dropdown', ''],
  'double arrow': [
    'double arrow|double arrows|double chevron|double caret',
    'chevrons|angles|angle double|chevron double|keyboard double arrow|double',
    '',
  ],
  pencil: ['pencil|pen', 'edit|create|mode edit|pen to|edit pencil', '✎✏✐🖉🖊📝'],
  bin: [
    'bin|trash|trash can|trashcan|trash bin|garbage|garbage can|garbage bin|dustbin|rubbish bin|waste bin|wastebasket|recycle bin',
    'delete|delete bin|delete forever',
    '🗑',
  ],
  gear: ['gear|gears|cog|cogs|cogwheel|cog wheel|gear wheel|gearwheel', 'settings|setting|cog tooth', '⚙⛭'],
  magnifier: ['magnifier|magnifying glass|magnifying|loupe|lens|looking glass', 'search|magnify', '🔍🔎⌕'],
  star: ['star', 'grade', '★☆⭐'],
  heart: ['heart', '', '♥♡❤🤍'],
  bell: ['bell', 'notifications|notification|notifications none', '🔔'],
  eye: ['eye|eyeball', 'visibility|remove red eye', '👁'],
  'question mark': ['question', 'help', '?❓❔'],
  info: ['i', 'info|information', 'ⓘℹ🛈'],
  person: ['person|silhouette', 'user|account', '👤'],
  house: ['house', 'home', '🏠⌂'],
  cart: ['cart|shopping cart|trolley', '', '🛒'],
  funnel: ['funnel', 'filter', ''],
  padlock: ['padlock|lock', '', '🔒'],
  paperclip: ['paperclip|paper clip|attachment', 'attach file|attachment', '📎'],
  envelope: ['envelope', 'mail|email', '✉📧'],
  'paper plane': ['paper plane|paper airplane', 'send', ''],
  'floppy disk': ['floppy|floppy disk|diskette', 'save|device floppy', '💾'],
  printer: ['printer', 'print', '🖨'],
  calendar: ['calendar', 'calendar today|calendar month|calendar days|event', '📅📆🗓'],
  'circular arrow': [
    'circular arrow|circular arrows',
    'refresh|reload|sync|arrow clockwise|arrow path|rotate cw',
    '↻⟳🔄',
  ],
} as const;

export type Shape = keyof typeof TABLE;

export const ARROWS: Shape[] = ['arrow', 'chevron', 'triangle', 'double arrow'];

/** Each row is a shape's characters that point up, right, down and left. */
const POINTING: [Shape, string, string, string, string][] = [
  ['arrow', '↑⬆⇧🡑', '→➡➔➜⇨⟶⮕', '↓⬇⇩🡓', '←⬅⇦⟵'],
  ['chevron', '^˄⌃∧︿', '>›❯〉⟩˃＞', '˅⌄∨﹀⌵', '<‹❮〈⟨˂＜'],
  ['triangle', '▲▴△⏶🔼', '▶▸►▷⏵', '▼▾▽⏷🔽', '◀◂◄◁⏴'],
  ['double arrow', '⏫', '»≫⏩', '⏬', '«≪⏪'],
];
export const CLOCKWISE: Direction[] = ['up', 'right', 'down', 'left'];

function byName(column: 0 | 1): Map<string, Shape> {
  const names = Object.entries(TABLE).flatMap(([shape, row]) =>
    row[column].split('|').map((name): [string, Shape] => [name, shape as Shape]),
  );
  return new Map(names.filter(([name]) => name));
}

export const SHAPE_OF_LOOK = byName(0);
export const SHAPE_OF_CODE = byName(1);

const SIGNS = new Map<string, Icon>([
  ...Object.entries(TABLE).flatMap(([shape, row]) =>
    [...row[2]].map((sign): [string, Icon] => [sign, { shape: shape as Shape }]),
  ),
  ...POINTING.flatMap(([shape, ...sides]) =>
    sides.flatMap((signs, side) =>
      [...signs].map((sign): [string, Icon] => [sign, { shape, direction: CLOCKWISE[side] }]),
    ),
  ),
  ...['...', '•••', '···'].map((sign): [string, Icon] => [sign, { shape: 'dots' }]),
  ['⋮', { shape: 'dots', direction: 'vertical' }],
  ['>>', { shape: 'double arrow', direction: 'right' }],
  ['<<', { shape: 'double arrow', direction: 'left' }],
  ['->', { shape: 'arrow', direction: 'right' }],
  ['<-', { shape: 'arrow', direction: 'left' }],
]);

/** The icon that a text is, if it is a single sign. */
export function iconOfSign(text: string): Icon | undefined {
  return text.length > 12
    ? undefined
    : SIGNS.get(text.replace(/\s|\p{Variation_Selector}/gu, '').replace(/^[[(](.+)[\])]$/, '$1'));
}

/** The icon as it looks after some quarter turns clockwise. */
export function turned(icon: Icon, quarters: number): Icon {
  const { direction } = icon;
  if (!direction || quarters % 4 === 0) return icon;
  const at = CLOCKWISE.indexOf(direction);
  if (at >= 0) return { ...icon, direction: CLOCKWISE[(at + quarters + 4) % 4] };
  return quarters % 2 === 0 ? icon : { ...icon, direction: direction === 'vertical' ? 'horizontal' : 'vertical' };
}

/** What a person would call it, as in "the down chevron icon". */
export function wordsForIcon({ shape, direction }: Icon): string {
  if (shape === 'dots') return 'three dots';
  return direction ? `${direction} ${shape}` : shape;
}
