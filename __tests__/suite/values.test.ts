import { expect, test } from 'vitest';
import { Redactor } from '../../src/shared/redact.ts';
import { Values } from '../../src/suite/values.ts';

function valuesOf(constants = {}) {
  const redactor = new Redactor();
  return { redactor, values: new Values({ constants: new Map(Object.entries(constants)), fixtures: {} }, redactor) };
}

test('whole values of any length give way to their names, the longest first', () => {
  const key = 'k9'.repeat(20_000);
  const { values } = valuesOf({ key, first: 'Ada', full: 'Ada King', n: '2' });
  expect(values.byName(`${key}: ADA, ada+king, Adam, 2 \${Ada}`)).toBe('${key}: ${first}, ${full}, Adam, 2 ${Ada}');
  expect(values.byName('2')).toBe('${n}');
});

test('each password that a model makes up is a secret with a variable of its own', () => {
  const { values, redactor } = valuesOf();
  expect(['Tulip-81', 'Tulip-82', 'Tulip-81', 'abc'].map((password) => values.addMadeUp(password))).toEqual([
    '${made_up_pw_8ulds}',
    '${made_up_pw_8ulds2}',
    '${made_up_pw_8ulds}',
    '${made_up_pw_3l}',
  ]);
  expect(values.lookup('made_up_pw_8ulds2')).toBe('Tulip-82');
  expect(redactor.text('Tulip-82')).toBe('[redacted]');
});

test('a replay gets a new password of the same kind, and keeps it for the session', () => {
  const { values, redactor } = valuesOf();
  const password = values.lookup('made_up_pw_8ulds');
  expect(password).toMatch(/^([A-Z][a-z]\d\W){2}$/);
  expect(redactor.text(password)).toBe('[redacted]');
  values.addMadeUp('Tulip-81');
  expect(values.lookup('made_up_pw_8ulds')).toBe(password);
});
