// What the thing may be that a statement says is shown: a count, a page, a list of things, or one text or element.
import { pageOf, TITLE } from './check-browser.ts';
import { countedThings } from './check-counts.ts';
import { columnHeadings, inOrder } from './check-lists.ts';
import { type Showing, showingWithPlace, shown, textOfPart } from './check-presence.ts';
import { linkTo, stateBeforeName } from './check-states.ts';
import { allOf, BESIDE, denial, hasLiteral, IN, read } from './check-words.ts';
import { fits, matches } from './pattern.ts';
import { checkTarget } from './subject.ts';
import { isLiteral, joinWithIn, spaced, splitList, type Token, textOf, wordTokens } from './tokens.ts';
import type { Check } from './types.ts';
import { numberOf } from './vocabulary.ts';

/** The first reading that makes sense of the words is taken. */
const READINGS: ((showing: Showing) => Check | undefined | false)[] = [
  enumerated,
  ({ thing, place, isDenied }) => countedThings(thing, place, isDenied),
  (showing) => showing.place.length === 0 && pageOf(showing.thing, showing),
  ({ thing, place, isDenied }) => columnHeadings(thing, place, isDenied),
  ({ thing, place, isDenied }) => !isDenied && inOrder(thing, place),
  ({ thing, place, isDenied }) => !isDenied && place.length === 0 && (stateBeforeName(thing) ?? linkTo(thing)),
  inBrowser,
  repeated,
  labelledValue,
  inCell,
  oneRecord,
  severalThings,
  textOfPart,
  showingWithPlace,
];

export function aboutThing(showing: Showing): Check | undefined {
  const { thing, isDenied } = showing;
  const first = thing.length > 1 && !fits('no (more|fewer|less) than {count}', thing) ? thing[0]?.word : undefined;
  if (first === 'no' || first === 'neither')
    return isDenied ? undefined : showingWithPlace({ ...showing, thing: thing.slice(1), isDenied: true });
  const [said] = matches('[for] [the] (presence|existence|visibility|absence) of {rest}', thing);
  if (said?.rest)
    return aboutThing({
      ...showing,
      thing: said.rest,
      isDenied: isDenied !== thing.slice(0, 3).some(({ word }) => word === 'absence'),
    });
  if ((first === 'any' && isDenied) || (first === 'both' && !isDenied)) {
    const check = aboutThing({ ...showing, thing: thing.slice(1), isPlural: !hasLiteral(thing) });
    if (check) return check;
  }
  for (const reading of READINGS) {
    const check = reading(showing);
    if (check) return check;
  }
  return undefined;
}

/** "Two buttons: 'Save' and 'Cancel'". */
function enumerated(showing: Showing): Check | undefined {
  return read('[all] {count} {things} : {names}', showing.thing, (m) => {
    const items = splitList(m.tokens('names'));
    const isComplete = numberOf(m.text('count').toLowerCase()) === items.length && items.every(isLiteral);
    const noun = m.tokens('things').slice(-1);
    return isComplete && allOf(items.map((name) => shown({ ...showing, thing: [...name, ...noun] })));
  });
}

/** "'cart' in the URL", "'Cart' in the page title". */
function inBrowser(showing: Showing): Check | undefined {
  const words = showing.place.length > 0 ? joinWithIn(showing.thing, showing.place) : showing.thing;
  return read(`{text} in ([the] [current|page] (url|address bar)|${TITLE})`, words, (m) => {
    const test = { contains: m.text('text'), ...denial(showing) };
    const isAddress = m.said('url') || m.said('address');
    return (
      m.isLiteral('text') &&
      test.contains !== '' &&
      (isAddress ? { kind: 'url', ...test } : { kind: 'title', ...test, whole: true })
    );
  });
}

/** "'Paid' twice", "'Paid' 3 times in the table". */
function repeated({ thing, place, isDenied }: Showing): Check | undefined {
  return read(`{text} [exactly|only] (once|twice|{count} times) [${IN} {place}]`, thing, (m) => {
    const times = m.has('count') ? numberOf(m.text('count')) : m.said('twice') ? 2 : 1;
    const where = m.has('place') ? m.tokens('place') : place;
    const target = where.length > 0 ? checkTarget(where) : undefined;
    return !isDenied && !!times && m.isLiteral('text') && { kind: 'text_count', text: m.text('text'), times, target };
  });
}

/** "A total of $5". */
function labelledValue(showing: Showing): Check | undefined {
  return read('(a|an) {label} of {value}', showing.thing, (m) => {
    const [value, ...more] = m.tokens('value');
    if (!value || more.length > 0 || !(isLiteral([value]) || /\d/.test(value.word))) return undefined;
    const quoted = { ...value, raw: `'${value.text}'`, word: '', quoted: true };
    const check = shown({ ...showing, thing: [...spaced(wordTokens('the')), ...m.tokens('label'), quoted] });
    return check?.kind === 'visible_text' && check;
  });
}

/** "The Price column shows $4 for Tea". Without a quote or a number, "Ready for pickup" is one text. */
function inCell(showing: Showing): Check | undefined {
  if (showing.place.at(-1)?.word !== 'column') return undefined;
  return read('{value} for {row}', showing.thing, (m) => {
    const [value, row] = [m.tokens('value'), m.tokens('row')];
    const isApart = isLiteral(value) || isLiteral(row) || /^\S*\d\S*$/.test(textOf(value));
    const place = [...showing.place, ...spaced(wordTokens('of the row for')), ...row];
    return (
      isApart &&
      !row.some(({ word }) => /^(the|an?|all|each|every)$/.test(word)) &&
      shown({ ...showing, thing: value, place })
    );
  });
}

/** "A row with 'Tea' and '$4'" is one row. */
function oneRecord(showing: Showing): Check | undefined {
  return read('[a|an|the|one] {noun} (with|containing|showing) {texts}', showing.thing, (m) => {
    const [name = [], ...others] = splitList(m.tokens('texts'));
    const isRecord = /^(row|item|card|entry|line)$/.test(m.text('noun'));
    if (!isRecord || showing.isDenied || others.length === 0 || ![name, ...others].every(isLiteral)) return undefined;
    const record = [...spaced(wordTokens('the')), ...spaced(m.tokens('noun')), ...spaced(wordTokens('with')), ...name];
    const place = showing.place.length > 0 ? joinWithIn(record, showing.place) : record;
    return { kind: 'texts_together', texts: others.map(textOf), target: checkTarget(place) };
  });
}

/** "The name 'Tea' and the price '$4'", "'Tea' but not 'Jam'". Without quotes, "and" may be a part of one text. */
function severalThings(showing: Showing): Check | undefined {
  const contrast = read('{wanted} [,] (but|and) not {unwanted}', showing.thing, (m) => {
    const [wanted, unwanted] = [m.tokens('wanted'), m.tokens('unwanted')];
    const isPlain = !showing.isDenied && isLiteral(wanted) && isLiteral(unwanted);
    return (
      isPlain && allOf([shown({ ...showing, thing: wanted }), shown({ ...showing, thing: unwanted, isDenied: true })])
    );
  });
  const items = splitList(showing.thing);
  const isOwn = (item: Token[]): boolean => hasLiteral(item) || (item.length === 1 && /\d/.test(item[0]?.word ?? ''));
  const isTied = (item: Token[]): boolean =>
    item.some((token) => fits(`${IN}|${BESIDE}|with|containing|showing`, [token]));
  if (contrast || items.length < 2 || !items.every(isOwn) || items.some(isTied)) return contrast;
  return allOf(items.map((thing) => shown({ ...showing, thing })));
}
