import { addressOf } from '../../engine/actions/open.ts';
import { parseSentence } from '../../language/parse.ts';
import type { Option } from '../../language/types.ts';
import { literal, unfilled } from '../../language/variables.ts';
import { escapeRegExp } from '../../shared/text.ts';
import type { Script } from './write-suite.ts';

const DESCRIBED =
  /^(my|your|our|their|an?|any|some|the|valid|invalid|random|correct|wrong)\s|^(something|anything|(user ?name|password|e-?mail|credentials|text))$/i;
const LONGEST_PAUSE = 30_000;

/** Why a step must not run, or undefined if it may. Anyone can write a bug report, so its steps are not trusted. */
export function reasonToRefuse(step: string, { baseUrl, origins }: Script): string | undefined {
  const own = [baseUrl, ...origins].map((url) => new URL(url).origin);
  const isOwn = (address: string): boolean => {
    try {
      return own.includes(new URL(addressOf(address, baseUrl)).origin);
    } catch {
      return false;
    }
  };
  const refusals = (option: Option): string[] => {
    if (option.type === 'upload') return ['a report may not upload a file'];
    const typed = option.type === 'log-in' ? [option.user, option.password] : 'value' in option ? [option.value] : [];
    const vague = typed.find(
      (value) => DESCRIBED.test(value) && !new RegExp(`['"‘“]${escapeRegExp(value)}`).test(step),
    );
    if (vague) return [`it describes what to type (${vague}), but does not give it`];
    if (option.type === 'pause' && option.ms > LONGEST_PAUSE)
      return [`a report may not wait more than ${LONGEST_PAUSE / 1000} s`];
    return option.type === 'open' && !isOwn(option.address) ? ["it leads outside the target's origins"] : [];
  };
  const clauses = parseSentence(literal(step), unfilled);
  if (!clauses && /^(log|sign) ?in\b/i.test(step)) return 'it does not say with which name and password to sign in';
  return clauses?.flatMap(({ options }) => options.flatMap(refusals))[0];
}
