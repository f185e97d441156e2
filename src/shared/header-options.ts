import { UsageError } from './errors.ts';

export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
export const VERCEL_BYPASS = 'x-vercel-protection-bypass';

/** Reads lines such as `Name: value`. Errors give the line's number and not its text, which may be a secret. */
export function headersOf(lines: string[] = []): Record<string, string> {
  const pairs = lines.map((line, index) => {
    const [, name = '', value = ''] = /^\s*([^:]*?)\s*:(.*)$/s.exec(line) ?? [];
    if (!HEADER_NAME.test(name) || /[^\t -~]/.test(value.trim()))
      throw new UsageError(`header ${index + 1} is not of the form "Name: value", on one line and in ASCII`);
    // CI passes an empty text for a secret that it withholds, as it does from forks.
    if (value.trim() === '') throw new UsageError(`header ${index + 1} has no value; is its secret set?`);
    return [name.toLowerCase(), value.trim()];
  });
  return Object.fromEntries(pairs);
}

/** Moves Vercel's bypass secret from the base URL, which every output shows, to a header, which is redacted. */
export function withBypassAsHeader<Given extends { baseUrl?: string; header?: string[] }>(options: Given): Given {
  const url = options.baseUrl && URL.canParse(options.baseUrl) ? new URL(options.baseUrl) : undefined;
  const secret = url?.searchParams.get(VERCEL_BYPASS);
  if (!url || !secret) return options;
  url.searchParams.delete(VERCEL_BYPASS);
  return { ...options, baseUrl: url.href, header: [...(options.header ?? []), `${VERCEL_BYPASS}: ${secret}`] };
}

/** The values, and the parts of them that a page might show on their own. */
export function secretsInHeaders(headers: Record<string, string>): string[] {
  return Object.entries(headers).flatMap(([name, value]) => {
    const [, scheme, credential] = /^(basic|bearer|token) +(\S+)$/i.exec(value) ?? [];
    const password =
      scheme?.toLowerCase() === 'basic'
        ? Buffer.from(credential ?? '', 'base64')
            .toString()
            .replace(/^[^:]*:/, '')
        : [];
    const cookies = name === 'cookie' ? (value.match(/(?<==)[^;]{8,}/g) ?? []) : [];
    return /^(true|false|samesitenone|[01])$/i.test(value) ? [] : [value, credential ?? [], password, cookies].flat();
  });
}
