// Which readings of a target an exported test can follow. It goes by markup, where `run` also goes by layout and behaviour.

import type { ElementAction, Reading, Target } from '../../language/types.ts';
import type { Description } from '../../matching/description.ts';
import { wantedIcon } from '../../matching/icons/wanted.ts';
import { NotExportable } from './code.ts';

type Warn = (message: string) => void;

/** Words beside a name that only the rendered page can confirm. */
const LOOKS =
  /^(red|orange|yellow|green|blue|purple|pink|gr[ae]y|black|white|left|right|upper|lower|(dis|en)abled|(un)?checked|selected|visible|submit|empty|blank|big|large|small)$/;
const NEVER_IN_A_NAME = /(^| )(button|field|checkbox|dropdown|icon|section|dialog|row|footer)$|(^| )the /;
const WIDGET_NOUNS = /^(rating|slider|tag input|header row)$/;

/** Drops the readings that would only clutter the test, such as one that takes "the row for X" as a name. */
export function likelyReadings({ readings }: Target): Reading[] {
  const isImplausible = ({ name = '', literal: isLiteral, scope }: Reading): boolean =>
    (!isLiteral && NEVER_IN_A_NAME.test(name)) || (scope !== undefined && isImplausible(scope));
  const likely = readings.filter((reading) => !isImplausible(reading));
  const couldBeName = ({ name = '', kind, scope }: Reading): boolean => !kind && !scope && /^\p{Lu}/u.test(name);
  const isSure = likely.some(({ kind, scope }) => kind || scope?.kind);
  return likely.length === 0 ? readings : isSure ? likely : [...new Set([...readings.filter(couldBeName), ...likely])];
}

/** The likely readings that can be written whole. A locator that left out a word could find the wrong element. */
export function exportableReadings(target: Target): Reading[] {
  const readings = likelyReadings(target);
  const isCell = ({ kind, noun, scope }: Reading): boolean =>
    kind === 'column' && (noun === 'cell' || scope?.kind === 'row');
  if (readings.flatMap(withScopes).some((reading) => reading.column || isCell(reading)))
    throw new NotExportable("only `run` finds a table's cell by its column; name the row by its text");
  const reasons = readings.map((reading) => withScopes(reading).map(reasonToRefuse).find(Boolean));
  if (reasons[0] && reasons.every(Boolean)) throw new NotExportable(`only \`run\` ${reasons[0]}`);
  return readings.filter((_, at) => !reasons[at]);
}

function reasonToRefuse({ name, noun = '', qualifiers = [], position }: Reading): string | undefined {
  const look = qualifiers.find((word) => LOOKS.test(word));
  if (look) return `tells which element is ${look}`;
  if (position) return 'tells where on the screen an element is';
  return name === undefined && WIDGET_NOUNS.test(noun) ? `recognises a ${noun} that has no name` : undefined;
}

/** Says where the test may find no element, or another one, for words that `run` can follow. */
export function warnAboutTarget(target: Target, warn: Warn): void {
  const readings = likelyReadings(target).flatMap(withScopes);
  // Nothing in the sentence says that it is a board's column.
  if (readings.some(({ kind }) => kind === 'column'))
    warn("the test finds a column by its heading, and fails if it is a table's column");
  if (readings.some((reading) => wantedIcon(reading)?.isByLook))
    warn('the test finds an icon by its label, title or class, and not by its shape');
  if (readings.some(goesByLayout))
    warn('the test finds what is beside, above or below something by the markup, and not on the screen');
  else if (readings.some(({ position }) => position)) warn('the test does not see where on the screen an element is');
  const placed = likelyReadings(target).filter(({ scope, isRecord }) => scope || isRecord);
  if (placed.length > 0 && placed.every(isLoose))
    warn('the test finds a place or a row by its own words, and not by the address or a header; quote its name');
}

/** As in "the project menu" or "the job nightly", where the page need not show those words together. */
function isLoose({ scope, isRecord }: Reading): boolean {
  return isRecord === true || (scope !== undefined && !scope.literal && /^[\p{Ll} ']+$/u.test(scope.name ?? ''));
}

/** What stands next to a plain text nearly always shares a row or a card with it, so the markup tells. */
function goesByLayout({ scope }: Reading): boolean {
  if (!scope || scope.relation === 'in') return false;
  return scope.relation === 'near'
    ? scope.isOnScreen === true && scope.kind !== undefined && !/^(row|item)$/.test(scope.kind)
    : scope.isOnScreen === true || scope.relation !== 'below';
}

/** Only a run can tell that a step's element is a widget, so this needs its memory. */
export function warnAboutWidget(action: ElementAction, { tag, role, type }: Description, warn: Warn): void {
  const isNative = {
    fill: /^(input|textarea|select)$/.test(tag) && role !== 'combobox' && type !== 'range',
    select: tag === 'select' || type === 'radio' || type === 'checkbox',
    toggle: tag === 'input' || role === 'checkbox' || role === 'radio',
    upload: tag === 'input' || tag === 'button' || tag === 'label',
  }[action.type as string];
  if (isNative === false) warn('the test works this widget as if it were a plain control, and may fail at it');
}

/** The reading, its scope, that one's scope, and so on. */
function withScopes(reading: Reading): Reading[] {
  return [reading, ...(reading.scope ? withScopes(reading.scope) : [])];
}
