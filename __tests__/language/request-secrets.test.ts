import { expect, test } from 'vitest';
import { secretsOf } from '../../src/language/plan.ts';
import { addressWithoutSecrets } from '../../src/language/request-secrets.ts';
import { Redactor } from '../../src/shared/redact.ts';
import { idFrom } from '../../src/suite/ids.ts';

const VALUES = { MAIL: 'http://localhost:8025', HOOK: 'https://chat.example.com/hooks/T04Xy9', who: 'ada' };

test.each([
  [{ url: '/api/v2/hooks/Zx81Kq' }, '/api/v2/hooks/Zx81Kq', '/api/v2/hooks/[redacted]'],
  [{ url: '/api?sig=a%2Fb9&format=json' }, 'a/b9 in report.json at /api', '[redacted] in report.json at /api'],
  [{ url: '/check?pin=42' }, 'wrong pin 42', 'wrong pin [redacted]'],
  [{ url: 'https://bob:s3same@example.com/' }, 'bob s3same example.com', '[redacted] [redacted] example.com'],
  [{ url: '/api/unlock/sesame' }, 'GET /api/unlock/sesame', 'GET /api/[redacted]'],
  [{ url: '${HOOK}' }, VALUES.HOOK, 'https://chat.example.com/hooks/[redacted]'],
  [{ url: '${MAIL}/latest?to=${who}' }, `${VALUES.MAIL}/latest ada`, `${VALUES.MAIL}/latest [redacted]`],
  [{ url: '/pay', body: { card: { cvc: 737 } } }, 'cvc 737 at /pay', 'cvc [redacted] at /pay'],
  [{ url: '/pay', body: '{"iban": 12345678901234567891}' }, 'iban 12345678901234567891', 'iban [redacted]'],
  [{ url: '/pay', body: 'card=40000566&cvc=737' }, 'card 40000566, 737', 'card [redacted], [redacted]'],
  [{ url: '/me', headers: { Authorization: 'Bearer t0ken' } }, 'bad t0ken', 'bad [redacted]'],
])('after the secret request %j, %j is shown as %j', (request, text, shown) => {
  const redactor = new Redactor();
  for (const secret of secretsOf({ text: '', secret: true, request }, (name) => VALUES[name])) redactor.add(secret);
  expect(redactor.text(text)).toBe(shown);
});

test.each([
  ['/api/hooks/Zx81Kq?key=abc', 'api-hooks-secret-key-secret'],
  ['https://bob:s3same@example.com/login', 'https-secret-secret-example-com-login'],
  ['/api/v1/subscriptions/reset-password', 'api-v1-subscriptions-reset-password'],
  ['${MAIL}/users/${who}?to=${who}', 'mail-users-who-to-who'],
])('the address %s gives the id %s', (url, id) => {
  expect(idFrom(addressWithoutSecrets({ url, body: {} }))).toBe(id);
});
