// Playwright's URL globs: `*` stays within a part of the path, `**` crosses slashes, and `{a,b}` is a choice.
import { unescape as unescapeUrl } from 'node:querystring';
import { escapeRegExp } from './text.ts';

const PARTS = /\\.|(?<=\/)\*{2,}\/|\*+|\{[^{}]*\}|./gsu;

/** What is wrong with a glob, if anything. */
export function problemOfGlob(glob: string): string | undefined {
  const hasLoneBrace = glob.match(PARTS)?.some((part) => part === '{' || part === '}');
  return hasLoneBrace ? 'has braces that are nested or not in pairs; write \\{ for a brace itself' : undefined;
}

/** Tests whole URLs. A glob with no scheme and no leading `*` starts at `base` or, without that, at any origin. */
export function urlMatcher(glob: string, base: string | undefined): (url: string) => boolean {
  const pattern = new RegExp(`^${sourceOf(absolute(glob, base))}$`);
  // The browser encodes spaces and accents, which a glob may have as they are.
  return (url) => pattern.test(url) || pattern.test(unescapeUrl(url));
}

function absolute(glob: string, base: string | undefined): string {
  if (glob.startsWith('*')) return glob;
  const [, origin, rest] = /^([^/]+:\/\/[^/]*)(.*)$/s.exec(glob) ?? [];
  if (origin) return origin.toLowerCase() + (rest || (origin.endsWith('**') ? '' : '/'));
  const folder = new URL(glob.startsWith('/') ? '/' : '.', base ?? 'http://any');
  return (base ? folder.origin : '*://*') + folder.pathname + glob.replace(/^\.?\//, '');
}

function sourceOf(glob: string): string {
  return glob.replace(PARTS, (part) => {
    if (part === '*') return '[^/]*';
    if (part.startsWith('*')) return part.endsWith('/') ? '(?:.+/)?' : '.*';
    if (/^\{.*\}$/s.test(part)) return `(?:${part.slice(1, -1).split(',').map(sourceOf).join('|')})`;
    return escapeRegExp(part.replace(/^\\(?=.)/s, ''));
  });
}
