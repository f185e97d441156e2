import fc from 'fast-check';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { expect, test } from 'vitest';
import { junitXml } from '../../src/report/junit.ts';
import { failure, reportOf, result } from '../support/results.ts';

const parse = (xml) => new XMLParser({ ignoreAttributes: false, attributeNamePrefix: '' }).parse(xml).testsuites;

test('each status has its element and its count', () => {
  const flaky = result('passed', { flaky: true, flaky_failures: [failure()] });
  const cases = [result('passed'), result('failed'), result('broken'), result('skipped'), flaky];
  const root = parse(junitXml(reportOf(...cases)));
  expect(root).toMatchObject({ tests: '5', failures: '1', errors: '1', skipped: '1', time: '2.000' });
  const children = root.testsuite.testcase.map((element) =>
    ['failure', 'error', 'skipped', 'flakyFailure'].filter((name) => name in element),
  );
  expect(children).toEqual([[], ['failure'], ['error'], ['skipped'], ['flakyFailure']]);
  expect(root.testsuite.testcase[1].failure['#text']).toContain('shop.yaml:9: no dollars\nExpected: no USD');
});

test.each(['true', `<a href="x">&amp; 'y' ]]> 🫖`])('the title %s comes back as it went in', (title) => {
  expect(parse(junitXml(reportOf(result('failed', { title })))).testsuite.testcase.name).toBe(title);
});

test('it is valid whatever the page holds', () => {
  const awkward = fc.constantFrom('\0', '\x1b', '\ud800', '\uffff', '<', '&', '"', ']]>', '\n', 'a');
  fc.assert(
    fc.property(fc.string({ unit: awkward }), (text) => {
      const xml = junitXml(reportOf(result('failed', { title: text, failures: [failure({ observed: text })] })));
      expect(XMLValidator.validate(xml)).toBe(true);
      for (const forbidden of ['\0', '\x1b', '\ud800', '\uffff']) expect(xml).not.toContain(forbidden);
    }),
    { seed: 5 },
  );
});
