// Which origins a reproduction may visit. A report is untrusted, so its address is used only if the user allows it.
import { UsageError } from '../../shared/errors.ts';
import { isHttpUrl } from '../../shared/url.ts';
import { ADDRESS } from './bug-report.ts';

export interface Permission {
  /** Used in place of the report's own origin. */
  baseUrl: string | undefined;
  /** Origins at which a report may point, and which the app may use. A host may start with `*.`. */
  allowed: string[];
  /** Asks the user whether to allow an origin. Absent when nobody can be asked, as in CI. */
  confirm?: (origin: string) => Promise<boolean>;
}

export function allowListOf(entries: string[]): string[] {
  return entries.map((entry) => {
    if (isHttpUrl(entry) && /^\w+:\/\/(\*\.)?[^*/@]+\/?$/.test(entry)) return entry.toLowerCase().replace(/\/$/, '');
    throw new UsageError(`allow-origin is '${entry}'; expected an origin such as https://*.preview.example.com`);
  });
}

export function isAllowed(url: string, allowed: string[]): boolean {
  const { origin } = new URL(url);
  return allowed.some((entry) => {
    const [start = '', end] = entry.split('*');
    return end === undefined ? origin === new URL(entry).origin : origin.startsWith(start) && origin.endsWith(end);
  });
}

/** The base URL, or why there is none. */
export async function targetFor(
  reported: string | undefined,
  permission: Permission,
): Promise<{ baseUrl: string } | { refusal: string }> {
  if (permission.baseUrl) return { baseUrl: permission.baseUrl };
  if (!reported || !isHttpUrl(reported)) return { refusal: 'the report names no address; pass --base-url' };
  const { origin } = new URL(reported);
  if (isAllowed(origin, permission.allowed) || (await permission.confirm?.(origin))) return { baseUrl: origin };
  return { refusal: `the report points at ${origin}, which is not allowed; pass --base-url or --allow-origin` };
}

/** The text with the report's own addresses as paths, which then start at the base URL. */
export function withPaths(text: string, reported: string | undefined): string {
  return text.replace(ADDRESS, (address) => {
    if (!reported || !URL.canParse(address) || !URL.canParse(reported)) return address;
    const { origin, pathname, search, hash } = new URL(address);
    return origin === new URL(reported).origin ? pathname.replace(/^\/+/, '/') + search + hash : address;
  });
}
