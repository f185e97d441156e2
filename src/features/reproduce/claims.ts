// Turns a report's expected and actual results into claims: texts, errors and statements that a browser can check. Pure.
import { parseAssertion } from '../../language/parse.ts';
import { literal, unfilled } from '../../language/variables.ts';
import { replaceUnquoted } from './quotes.ts';
import { plainText } from './sentences.ts';

/** A symptom shows while the bug exists. What is expected shows once it is fixed. */
export type Side = 'symptom' | 'expected';

export type Claim = { side: Side } & (
  | {
      kind: 'text';
      text: string;
      /** The report says that the text fails to appear or fails to go away. */
      isDenied: boolean;
      /** The label of an amount, such as "total". */
      subject?: string;
    }
  | { kind: 'status'; status: number; path?: string }
  | { kind: 'script_error'; text: string }
  | { kind: 'statement'; text: string }
);

export interface ReportClaims {
  claims: Claim[];
  /** The actual result also says something that no claim covers, such as how a thing looks. */
  hasUncheckableSymptom: boolean;
  /** Whether every clause of that result gave a claim. */
  isCovered: { expected: boolean; actual: boolean };
}

const QUOTED = /"([^"\n]+)"|“([^”\n]+)”|‘([^’\n]+)’|(?<![\p{L}\p{N}])'([^\n]+?)'(?![\p{L}\p{N}])/u;
const CURRENCY = '(?:USD|EUR|GBP|CHF|JPY|CAD|AUD|INR|CNY|SEK|PLN|BRL)\\b';
/** Words that can only be the page's own, even without quotes. */
const LITERAL_VALUE = new RegExp(
  String.raw`(?<![\w./-])(?:-?[$€£¥] ?\d+(?:[.,]\d+)*|-?\d+(?:[.,]\d+)* ?(?:${CURRENCY}|[€%])|-?\d+[.,]\d\d(?!\d|\.\d)|${CURRENCY}|[$€£¥]?NaN\b|undefined\b|Invalid Date|\[object Object\])`,
);
const MENTION = new RegExp(`${QUOTED.source}|(${LITERAL_VALUE.source})`, 'gu');
const SLOT = '\uE000';

const UNCHECKABLE =
  /\b(colou?r\w*|red|green|blue|gr[ae]y|font|bold|\w*align\w*|cent(er|re)e?d|overlap\w*|cut off|truncated|position\w*|left|right(?! away| after)|above|below|behind|layout|tiny|slow\w*|seconds|minutes|flicker\w*|twice|duplicate\w*|two times|sort\w*|first|last|inbox|arrives?|sent(?! (back )?to \/)|download\w*|pdf|csv|database|bank|tooltip)\b/i;
const NEGATION = /\b(?:no|not|never|without|nothing|neither|instead of|rather than|fails? to)\b|n['’]t\b/gi;
const GONE =
  /\b(?:missing|gone|disappears?|disappeared|vanish\w*|removed|deleted|hidden|absent|cleared|go(?:es)? away)\b/gi;
const SHOWING =
  /(?:^|:|\b(?:show\w*|says?|saying|display\w*|reads?|sees?|saw|gets?|got|is|are|was|be|to|in|as|at|of|than|with|no|not|contains?|lists?|includes?|message|error|text|toast|banner|alert|charged?|pays?|costs?|called|named|becomes?|stays?|remains?|(?:sits?|stuck|hangs?|stays?) on|still|only|just|expected|me|us|it|them))(?: (?:the|an?|up|just|only|still))?\s*$/i;
const SHOWN =
  /^\s*(?:(?:message|text|error|toast|banner|alert|confirmation|notification)\b|(?:(?:is|are|was|should|must|does|did|will|be|to|gets?|still|not|never|no longer|\w+n['’]t) )*(?:shown|show up|shows up|displayed|visible|there|back|listed|added|present|appears?|stays|remains|in the (?:list|table|cart|basket)|missing|gone|disappears?|removed|deleted|hidden))/i;
const PLACE =
  /^\s*(?:page|button|link|field|tab|section|menu|dialog|modal|column|form|row|list|screen|checkbox|dropdown|box|panel|icon|filter|option)\b/i;
const STATUS =
  /\b(?:http|status(?: code)?|error|return(?:s|ed|ing)?|answers?|responds? with|fails? with|with an?|gets? an?|got an?|gives an?)\W{1,3}([45]\d\d)\b(?![.,]\d| (?!errors|status|as |is )\w+s\b)|\b([45]\d\d)\W{1,3}(?:error|page|response|status|internal|not found|bad )|\b(internal server error)/i;
const DESTINATION =
  /\b(?:(?:redirect|tak|sen|bounc|go|goe|navigat|mov|br)\w*(?: (?:me|you|us|back))? to|(?:land|stay|remain|end)\w*(?: up)? (?:on|at))(?: the)? (\/[\w/.-]*[\w/]|\/(?!\S))/i;
export const ERROR_WORDS =
  /\b(error|failed|failure|went wrong|invalid|sorry|oops|denied|not allowed|not found|required|unable|cannot|not|timed? ?out|wrong|incorrect|rejected|try again|must|problem|unavailable)\b|n['’]t\b/i;
const SUCCESS = /\b(success\w*|saved|removed|deleted|updated|added|sent|created|submitted|subscribed|thank)\b/i;
const REFUSAL =
  /\b(error|validat\w+|reject\w*|refus\w+|block\w*|prevent\w*|warn\w*|required|invalid|not be (able|possible|allowed|accepted))\b/i;
const FAULT = /\b(not|no|never|empty|blank|wrong|incorrect|ignored|lost|unchanged)\b|n['’]t\b/i;
const LETTER_CASE = /\b(capitals?|capitali[sz]\w+|(upper|lower)[ -]?case)\b/i;
const FORMERLY = /\b(used to|previously|formerly)\b/i;
const SUBJECT =
  /\b(?!page|screen|site|app|that|this|there|which)(\p{L}{3,}) (?:still |should )?(?:is|was|be|shows?|says?|reads?|displays?) $/iu;
const ENDPOINT = /(?<=\b(?:GET|POST|PUT|PATCH|DELETE) )\/[\w/.-]*\w|\/api\/[\w/.-]*\w/;
/** The grammar tries every reading of a sentence, which takes long for a paragraph. */
const LONGEST_STATEMENT = 200;
const SEARCHED_FOR_ERRORS = 16_000;
const THROWN = /\b(?:Type|Reference|Range|Syntax)Error\b(?::[^\n]*)?/;

export function claimsIn(expected: string, actual: string, whole: string): ReportClaims {
  const hasUncheckableSymptom = UNCHECKABLE.test(plainText(actual).replace(MENTION, SLOT));
  const present = sentencesOf(actual).filter((sentence) => !FORMERLY.test(sentence));
  const expectations = sentencesOf(expected).flatMap((words) => claimsOf(words, 'expected'));
  const unread = unreadIn(present, 'symptom');
  // In "it says 'Saved' but the change is lost", a fixed page says 'Saved' too.
  const hasOtherFault = expectations.length === 0 && unread.some((clause) => FAULT.test(clause) || clause.match(GONE));
  const isContext = (claim: Claim): boolean => {
    if (claim.side === 'expected') return false;
    // A request that ought to be refused is refused on a fixed page too.
    if (claim.kind === 'status')
      return claim.status < 500 && (REFUSAL.test(expected) || /wrong|message/i.test(expected));
    if (claim.kind === 'script_error' || REFUSAL.test(expected)) return false;
    if (claim.kind === 'statement') return hasOtherFault && claim.text.includes('redirected');
    return (
      !claim.isDenied &&
      !ERROR_WORDS.test(claim.text) &&
      (SUCCESS.test(claim.text) || (hasOtherFault && !LITERAL_VALUE.test(claim.text)))
    );
  };
  const stated = [
    ...expectations,
    ...present.flatMap((words) => claimsOf(words, 'symptom')).filter((claim) => !isContext(claim)),
  ];
  // Pasted logs hold other errors too, so they count only in a report that gives nothing else.
  const all =
    stated.length > 0 || hasUncheckableSymptom
      ? stated
      : sentencesOf(whole.slice(0, SEARCHED_FOR_ERRORS))
          .flatMap((words) => errorClaimsIn(words) ?? [])
          .filter((claim) => !isContext(claim) && !('text' in claim && claim.text === ''));
  const keyOf = (claim: Claim): string => `${claim.kind} ${'text' in claim ? claim.text.toLowerCase() : claim.status}`;
  // Words are looked for in any letter case, since a style may change it.
  const isAboutCase = LETTER_CASE.test(`${expected} ${actual}`.replace(MENTION, SLOT));
  const visible = all.filter((claim) => !isAboutCase || claim.kind !== 'text');
  // A claim that is in both results cannot tell the bug from its fix.
  const distinctive = visible.filter(
    (claim) => !all.some((other) => keyOf(other) === keyOf(claim) && other.side !== claim.side),
  );
  const isDenied = (claim: Claim): boolean =>
    distinctive.some((other) => keyOf(other) === keyOf(claim) && 'isDenied' in other && other.isDenied);
  return {
    claims: [
      ...new Map(
        distinctive.map((claim) => [
          keyOf(claim),
          claim.kind === 'text' ? { ...claim, isDenied: isDenied(claim) } : claim,
        ]),
      ).values(),
    ],
    hasUncheckableSymptom,
    isCovered: { expected: unreadIn(sentencesOf(expected), 'expected').length === 0, actual: unread.length === 0 },
  };
}

/** The clauses that give a browser nothing to look for. */
function unreadIn(sentences: string[], side: Side): string[] {
  return sentences
    .flatMap((sentence) => replaceUnquoted(sentence, /,? (?:and|but) /, () => '\n').split('\n'))
    .filter((clause) => claimsOf(clause, side).length === 0);
}

function sentencesOf(result: string): string[] {
  const unfenced = result.replace(
    /^\s*(```|~~~).*\n([^\n]*)(\n[\s\S]*?)??\n\s*\1\s*$/gm,
    (_, _fence, first: string, more?: string) => (THROWN.test(first) ? first : more ? '' : `shows “${first.trim()}”`),
  );
  const text = plainText(unfenced).replace(/^\s*(?:[-*+>]|\d+\.)\s+/gm, '');
  const masked = text.replace(MENTION, (mention) => SLOT.repeat(mention.length));
  return [...masked.matchAll(/(?:[^.;!?\n]|[.;!?](?=\S))+/g)]
    .map(({ index, 0: { length } }) => text.slice(index, index + length).trim())
    .filter(Boolean);
}

function mentionsIn(sentence: string): string[] {
  return [...sentence.matchAll(MENTION)].map((match) => match.slice(1).find(Boolean)?.trim() ?? '');
}

function claimsOf(sentence: string, side: Side): Claim[] {
  return (
    (side === 'symptom' && errorClaimsIn(sentence)) || [
      ...destinationIn(sentence, side),
      ...pageClaimsIn(sentence, side),
    ]
  );
}

function destinationIn(sentence: string, side: Side): Claim[] {
  const bare = sentence.replace(/['"]/g, '');
  const destination = DESTINATION.exec(bare)?.[1];
  if (!destination) return [];
  const clause = bare.split(/,|\b(?:and|but|instead of|rather than)\b/).find((part) => part.includes(destination));
  const isDenied = (clause?.match(NEGATION)?.length ?? 0) % 2 === 1;
  const onSide = isDenied === (side === 'expected') ? 'symptom' : 'expected';
  return [{ side: onSide, kind: 'statement', text: `I am redirected to ${destination}` }];
}

function pageClaimsIn(sentence: string, side: Side): Claim[] {
  const frame = sentence.replace(MENTION, SLOT);
  const mentions = mentionsIn(sentence);
  if (UNCHECKABLE.test(frame) || /\b(console|logs?|network tab|response|api|json)\b/i.test(frame)) return [];
  const isStatement = sentence.length <= LONGEST_STATEMENT && !DESTINATION.test(sentence.replace(/['"]/g, ''));
  const [check, ...more] = (isStatement && parseAssertion(literal(sentence), unfilled)?.checks) || [];
  if (
    more.length === 0 &&
    (check?.kind === 'url' ||
      check?.kind === 'element_state' ||
      (check?.kind === 'field_value' && /\bfield\b/i.test(frame)))
  )
    return [{ side, kind: 'statement', text: sentence }];

  let next = 0;
  const clauses = frame.split(
    new RegExp(
      `(?<!${SLOT})(?:,| and)(?= )|(?:,| and)(?= (?!${SLOT}))|\\b(?:but|while|whereas|although|so)\\b|(?=\\b(?:instead of|rather than)\\b)|[()]| [-–—] `,
      'i',
    ),
  );
  return clauses.flatMap((clause) => {
    const pieces = clause.split(SLOT);
    return pieces.slice(1).flatMap((_, at): Claim[] => {
      const text = mentions[next++] ?? '';
      const isJoint = (piece: string): boolean => /^\s*(,|and|or|nor)\s*$/.test(piece);
      const before = pieces.slice(0, at + 1).findLast((piece) => !isJoint(piece)) ?? '';
      const after = pieces.slice(at + 1).find((piece) => !isJoint(piece)) ?? '';
      const isSubject = /^\s*(shows|displays|says|reads|is|are|was|has|does|did|should|opens|\w+n['’]t)\b/i.test(after);
      const isPlace =
        PLACE.test(after) ||
        /\b(in|on|to|at|of) the\s*$/i.test(before) ||
        /\b(click|press|tap|typ|enter|select|search)\w*( on| for)?( the)?\s*$/i.test(before);
      if (
        text.length < 2 ||
        /^(https?:|\/)/.test(text) ||
        isPlace ||
        !(SHOWN.test(after) || (SHOWING.test(before) && !isSubject))
      )
        return [];
      const denials = (clause.match(NEGATION)?.length ?? 0) + (clause.match(GONE)?.length ?? 0);
      const isFlipped = denials % 2 === 1;
      const onSide: Side = isFlipped === (side === 'expected') ? 'symptom' : 'expected';
      // "Should be in EUR, not USD" only rules it out. "Should be removed" and "is still there" say that it stays.
      const isDenied =
        onSide === 'expected'
          ? side === 'symptom' && !/^(instead of|rather than)/i.test(clause)
          : clause.match(GONE) !== null || /\b(still|stays?|remains?|stuck|no longer)\b/i.test(clause);
      // "Is not shown correctly" denies the manner, not the words.
      return /\b(correctly|properly|wrong\w*|incorrect\w*|updated?)\b/i.test(after) && denials > 0
        ? []
        : [
            {
              side: onSide,
              kind: 'text',
              text,
              isDenied,
              subject: /\d/.test(text) ? SUBJECT.exec(before)?.[1] : undefined,
            },
          ];
    });
  });
}

/** An error status, or an error in the console. Nothing if the sentence is about neither. */
function errorClaimsIn(sentence: string): Claim[] | undefined {
  const frame = sentence.replace(MENTION, SLOT);
  const mentions = mentionsIn(sentence);
  const status = STATUS.exec(sentence);
  const thrown = THROWN.exec(mentions.find((mention) => THROWN.test(mention)) ?? sentence)?.[0];
  const isInConsole =
    /\bconsole\b|\buncaught\b/i.test(frame) && (mentions.length > 0 || /error|exception/i.test(frame));
  if (!status && !thrown && !isInConsole) return undefined;
  const isRuledOut = /\b(no|without|not an?)\b[^,]{0,30}\b(errors?|exceptions?|[45]\d\d)\b/i.test(frame);
  if (isRuledOut || (!status && /\b(server|backend) logs?\b/i.test(frame))) return undefined;
  if (status)
    return [
      {
        side: 'symptom',
        kind: 'status',
        status: Number(status[1] ?? status[2] ?? 500),
        path: ENDPOINT.exec(sentence)?.[0],
      },
    ];
  const text = (thrown ?? mentions.at(-1) ?? '').replace(
    / (in|at|is|appears) .*\b(console|\w+\.js).*$|^Uncaught /i,
    '',
  );
  return [{ side: 'symptom', kind: 'script_error', text }];
}
