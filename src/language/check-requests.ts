// Statements about the requests that the page has sent.
import type { Match, Rule } from './rule.ts';
import type { Check } from './types.ts';

const METHODS = ['get', 'post', 'put', 'patch', 'delete', 'head'];
const METHOD = `(${METHODS.join('|')})`;
const REQUEST = `[a|an|the|no|any] (${METHOD} [request|requests|call]|[network|http|api] (request|requests)|api (call|calls))`;
const DENIALS = [
  'no',
  'not',
  'never',
  "isn't",
  "aren't",
  "wasn't",
  "weren't",
  "hasn't",
  "shouldn't",
  "doesn't",
  "didn't",
];
const NOT = `[${DENIALS.slice(1).join('|')}]`;
const SENT = `[to|is|are|was|were|gets|has|have|should|must] ${NOT} [have] [be|been] (sent|made)`;
const APP = `[the] (page|app|browser) [has|should|does|did] ${NOT} (sent|sends|send|made|makes|make)`;
const BODY = '[(containing|with) {body}]';
/** Each further one multiplies the time that a match can take, and a bug report may hold such a sentence. */
const MOST_WILDCARDS = 3;

export const REQUEST_PHRASES: Rule<Check>[] = [
  {
    pattern: `${REQUEST} ${BODY} ${SENT} to {url} ${BODY}|${REQUEST} to {url} ${BODY} ${SENT}|${APP} ${REQUEST} to {url} ${BODY}`,
    means: requestSent,
  },
];

function requestSent(m: Match): Check | undefined {
  const url = m.text('url');
  // "A request was sent to 'Ada'" is about the app's own sort of request.
  const isAddress = /^(\/|\*|https?:\/\/|\$\{)\S*$/.test(url) && (url.match(/\*+/g) ?? []).length <= MOST_WILDCARDS;
  const contains = m.has('body') ? m.text('body') : undefined;
  const denials = DENIALS.filter((word) => m.said(word));
  if (!isAddress || denials.length > 1 || (m.has('body') && !(m.isLiteral('body') && contains))) return undefined;
  const method = METHODS.find((word) => m.said(word))?.toUpperCase();
  return {
    kind: 'request_sent',
    url,
    ...(method && { method }),
    ...(contains && { contains }),
    ...(denials.length > 0 && { isDenied: true }),
  };
}
