import { expect, test } from 'vitest';
import { withScheme } from '../../src/shared/url.ts';

test.each([
  ['127.0.0.1:3000', 'http://127.0.0.1:3000'],
  ['127.0.0.1/cart', 'http://127.0.0.1/cart'],
  ['[::1]:3000/cart', 'http://[::1]:3000/cart'],
  ['192.168.1.20:8080', 'http://192.168.1.20:8080'],
  ['localhost:3000', 'http://localhost:3000'],
  ['example.com/cart', 'https://example.com/cart'],
  ['1.2.3.4/notes', '1.2.3.4/notes'],
  ['cart', 'cart'],
])('the address %s is %s', (written, address) => {
  expect(withScheme(written)).toBe(address);
});
