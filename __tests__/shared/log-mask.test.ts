import fc from 'fast-check';
import { expect, test } from 'vitest';
import { logMask } from '../../src/shared/log-mask.ts';

const BODY = 'aB3dE6gH9j'.repeat(4);
const JWT = ['eyJ' + 'hbGciOiJIUzI1NiJ9', 'eyJ' + 'zdWIiOiIxIn0', BODY].join('.');
const pem = (edge: string): string => `-----${edge} RSA PRIVATE KEY-----`;

/** What stands between « and » is the secret. */
const SECRETS = [
  '{"password":"«a \\"b\\" c»","user":"ann"}',
  '{"pin":«1234»}',
  '{"accessToken": "«abc»", "expires": 60}',
  '{"set-cookie":«["a=b]","c=d"]»,"ok":1}',
  '{"client_secret":"«cut sho»',
  'session: «{\n  id: 7\n}»\n    at f (/app/a.js:1:2)',
  'level=info api_key=«abc» db.password="«a b»" user=ann',
  'password=«a,b&c» next=1',
  'password: «swordfish»',
  'invalid token: «f00d1234»',
  'Authorization: «Token abcdef»\nAccept: */*',
  'authorization=«Bearer abc» status=401',
  'Cookie: «a=1; theme="dark"; b=2»\r\nHost: shop',
  'X-Api-Key: «abcdef»',
  'GET /reset?token=«abc»&next=/cart HTTP/1.1',
  'user%5Bpassword%5D=«abc»&x=1',
  'next=%2Fa%3Ftoken%3D«abc»%26x%3D1',
  "{'secret_key': '«abc»', 'debug': True}",
  "User(name='ann', password=SecretStr('«abc»'))",
  "[(b'cookie', b'«a=1»'), (b'host', b'shop')]",
  `sent Bearer «${BODY}» upstream`,
  `sent Basic «${btoa('ann:pw')}»`,
  `could not verify «${JWT}»`,
  'postgres://«ann:p@ss/word»@db.internal:5432/shop',
  'redis://«:pw»@cache:6379',
  `key «${pem('BEGIN')}\n${BODY}\nab==\n${pem('END')}» is bad`,
  `key «${pem('BEGIN')}\\n${BODY}»`,
  `using «${'AKIA'}${'A1'.repeat(8)}»`,
  ...['ghp_', 'github_pat_', 'glpat-', 'sk_live_', 'whsec_', 'xoxb-', 'AIza', 'sk-ant-', 'sk-proj-', 'cfut_'].map(
    (prefix) => `using «${prefix}${BODY}» now`,
  ),
  'GET https://maps.test/api?key=«0123abcSECRET»&q=1 and /a?q=1&amp;key=«abc»',
  'next=%2Fa%3Fkey%3D«abc»%26x%3D1',
  `using «${'SG'}.${BODY}.${BODY}» and «${'npm'}_${BODY}»`,
  '<user>ann</user><password>«a b»</password>',
  '<wsse:Password Type="text">«abc»</wsse:Password><apiKey>«<![CDATA[a<b]]>»</apiKey>',
  'psql --password «abc» --api-key "«a b»" --host db',
  "['psql', '--password', '«abc»', '--host', 'db']",
  '[{"name":"password","value":"«abc»"},{"name":"city","value":"Bonn"}]',
  '[{"value":"Bonn","name":"city"},{"value":"«abc»","name":"X-Api-Key"}]',
  JSON.stringify('{"key": "DB_PASSWORD", "value": "«abc»"}'),
  '<input name="password" value="«abc»">',
  'from «203.0.113.9»:443 and [«2001:db8::1»]:443',
  'to «DE89 3704 0044 0532 0130 00» EUR or «GB82WEST12345698765432»',
];
const NEEDED = [
  '    at Session.token (/app/node_modules/.pnpm/pg@8.11.3/node_modules/pg/lib/session.js:1234567:1234567)',
  '    at f (node:internal/http2/session:12:3)',
  '    at f (http://localhost:3000/@fs/app/a.ts:1:2)',
  '\t/go/pkg/mod/github.com/acme/kit@v0.0.0-20240102150405-abcdef123456/token.go:5 +0x1d',
  'main.f(0xc000123456789012, {0x1400012345678, 0x5})',
  '\tat shop@1.2.3.4/com.acme.Auth.token(Auth.java:3) ~[driver-12.2.0.1.jar:na]',
  '    token = load_token(user)',
  '2026-03-02T10:00:00.123456789+01:00 2026/03/02 10:00:00 2026-03-02 10:00:00,123 4711',
  'ts=1772445600 ms=1772445600123 ns=1772445600123456789 s=1772445600.123456',
  '4bf92f3577b34da6a3ce929d0e0e4736 41111111111111111111111111111111 4111111111111111abcdef0123456789',
  '00-41111111111111111111111111111111-4111111111111111-01',
  '12345678-1234-4234-9234-123456789012',
  'dd.trace_id=4111111111111111111 "span_id":"4111111111111111"',
  'cache miss key=cart:7 in npm_package_version',
  '--password is required; usage: --password <text> --token --verbose',
  'expected <token> but got the end',
  'invalid token: expired',
  'TokenExpiredError: jwt expired',
  'failed to load session: connection refused',
  'password: must be longer',
  'Bearer token missing on the Basic plan',
  '{"token":null,"password":"","max_tokens":100,"author":"ann"}',
  'connect ECONNREFUSED 127.0.0.1:5432 10.200.100.123 192.168.1.1 [::1] Chrome/120.0.0.0',
  '"GET /cart HTTP/1.1" 200 1234567',
];
const plain = (marked: string): string => marked.replace(/[«»]/g, '');
const redacted = (marked: string): string => marked.replace(/«[^»]*»/g, '[redacted]');

test.each(SECRETS)('masks %j', (marked) => {
  expect(logMask()(plain(marked))).toBe(redacted(marked));
});

test.each(NEEDED)('leaves %j', (text) => {
  expect(logMask()(text)).toBe(text);
});

test('personal data keeps its number from one text to the next', () => {
  const mask = logMask();
  expect(mask('ann@example.com paid with 4111 1111 1111 1111')).toBe('[email 1] paid with [card number 2]');
  expect(mask('1772445600@163.com, +49 30 1234567, ann%40example.com')).toBe('[email 3], [phone 4], [email 1]');
});

test('any password goes from JSON, however often that was encoded', () => {
  const encoded = (password: string, times: number): string =>
    JSON.stringify(times === 0 ? { password, user: 'ann' } : { body: encoded(password, times - 1) });
  const property = fc.property(fc.string({ minLength: 1 }), fc.nat(2), (password, times) => {
    expect(logMask()(encoded(password, times))).toBe(encoded('[redacted]', times));
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('any trace id or UUID stays whole', () => {
  const id = fc.string({ unit: fc.constantFrom(...'01234567890123456789ad'), minLength: 32, maxLength: 32 });
  const property = fc.property(id, fc.uuid(), (traceId, uuid) => {
    const text = `[${traceId}] order ${uuid}`;
    expect(logMask()(text)).toBe(text);
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('masking twice changes nothing', () => {
  const pieces = [...SECRETS.map(plain), ...NEEDED, 'ann@example.com', '4111111111111111', 'token=', ...' \n"\':=[1'];
  const property = fc.property(fc.array(fc.constantFrom(...pieces)), (parts) => {
    const once = logMask()(parts.join(''));
    expect(logMask()(once)).toBe(once);
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
