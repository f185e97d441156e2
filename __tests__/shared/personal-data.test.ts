import { expect, test } from 'vitest';
import { personalDataMask } from '../../src/shared/personal-data.ts';

test('dates, prices and order numbers are not taken for personal data', () => {
  const text = 'Order A-10482 of 2031-03-09 14:30, 1,299.00 EUR, 09.03.2031';
  const masked = personalDataMask()(`${text}, (202) 555-0142, a@example.com, b@example.com, A@example.com`);
  expect(masked).toBe(`${text}, [phone 3], [email 1], [email 2], [email 1]`);
});
