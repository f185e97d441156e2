// The helpers for variables, captures and requests. See index.ts for the form that helpers take.
export const VALUES = String.raw`
function fromEnvironment(name: string, { mayBeEmpty = false } = {}): string {
  const value = process.env[name];
  if (value === undefined || (value === '' && !mayBeEmpty)) throw new Error('Set the environment variable ' + name);
  return value;
}

function uniqueName(): string {
  return 'Tester' + Array.from(randomBytes(9), (byte) => String.fromCharCode(97 + (byte % 26))).join('');
}

function captured(name: keyof typeof vars): string {
  if (!vars[name]) throw new Error(name + ' has no value, because its capture found nothing');
  return vars[name];
}

/** The pattern's first group, or else its whole match. */
function pick(text: string, pattern?: string): string {
  const match = pattern ? new RegExp(pattern).exec(text) : [text.trim()];
  return match?.[1] ?? match?.[0] ?? '';
}

/** The one value that is there, or an empty text if there is none or there are several. */
async function capture(from: () => Promise<string | string[]>, pattern?: string): Promise<string> {
  await rest();
  const values = [await from()].flat().map((text) => pick(text, pattern)).filter(Boolean);
  return new Set(values).size === 1 ? (values[0] ?? '') : '';
}

/** The value at a path such as items.0.text, or an empty text. */
function jsonAt(body: string, route: string): string {
  let value: unknown = JSON.parse(body);
  for (const key of route.replace(/^\$\.?/, '').match(/[^.[\]]+/g) ?? []) {
    value = Array.isArray(value) && /^-\d+$/.test(key) ? value.at(Number(key)) : Object(value)[key];
  }
  return typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');
}

/** Sends a request with the session's cookies, and gives the body of its answer. */
async function send(method: string, url: string, { headers = [] as string[][], data = undefined as string | undefined } = {}): Promise<string> {
  const type = /^\s*[[{]/.test(data ?? '') ? 'application/json' : 'application/x-www-form-urlencoded';
  const all = Object.fromEntries([...(data === undefined ? [] : [['content-type', type]]), ...headers]);
  // The bytes are sent as they are, and a failure's log is left out since it holds the headers.
  const response = await page.request
    .fetch(url, { method, headers: all, data: data === undefined ? undefined : Buffer.from(data) })
    .catch((error: Error) => Promise.reject(new Error(error.message.split('\n')[0])));
  expect(response.ok(), 'the answer is a 2xx, and was ' + response.status()).toBe(true);
  return response.text();
}
`;
