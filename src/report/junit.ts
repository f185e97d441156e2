import XmlBuilder from 'fast-xml-builder';
import { browsersIn, isOnlyChromium } from '../results/browsers.ts';
import { describeFailure, describeSource } from '../results/failure-text.ts';
import { browserOf, type CaseResult, casesOf, type Failure, type Report, type SuiteResult } from '../results/report.ts';

type XmlElement = Record<string, unknown>;

/** XML 1.0 has no way to write these, not even as character references. */
const NOT_XML = /[^\t\n\r\u0020-\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu;

const builder = new XmlBuilder({
  ignoreAttributes: false,
  attributeNamePrefix: '@',
  format: true,
  suppressEmptyNode: true,
  suppressBooleanAttributes: false,
});

export function junitXml(report: Report): string {
  const namesBrowser = !isOnlyChromium(browsersIn(report));
  const xml = builder.build({
    '?xml': { '@version': '1.0', '@encoding': 'UTF-8' },
    testsuites: {
      '@name': 'Tracewire',
      ...counts(casesOf(report).map(({ result }) => result)),
      '@time': seconds(report.run.duration_ms),
      '@timestamp': report.run.started_at,
      testsuite: report.suites.map((suite) => testSuite(suite, namesBrowser)),
    },
  });
  return xml.replace(NOT_XML, '\uFFFD');
}

function testSuite(suite: SuiteResult, namesBrowser: boolean): XmlElement {
  return {
    '@name': suite.name,
    '@file': suite.file,
    ...counts(suite.cases),
    '@time': seconds(suite.cases.reduce((sum, result) => sum + result.duration_ms, 0)),
    testcase: suite.cases.map((result) => ({
      '@name': namesBrowser ? `${result.title} [${browserOf(result)}]` : result.title,
      '@classname': `${suite.id}.${result.id}`,
      '@file': suite.file,
      '@line': result.line,
      '@time': seconds(result.duration_ms),
      ...statusElement(suite, result),
    })),
  };
}

function statusElement(suite: SuiteResult, result: CaseResult): XmlElement {
  switch (result.status) {
    case 'failed':
      return { failure: problem(suite, result.failures) };
    case 'broken':
      return { error: problem(suite, result.failures) };
    case 'skipped':
      return { skipped: { '@message': result.skip_reason ?? '' } };
    case 'passed':
      // Maven Surefire's element, which CI servers show as a flaky test.
      return result.flaky ? { flakyFailure: problem(suite, result.flaky_failures ?? []) } : {};
  }
}

/** Most readers show one element for a case, so all its failures share one. */
function problem(suite: SuiteResult, failures: Failure[]): XmlElement {
  return {
    '@message': failures.map(({ source }) => describeSource(source)).join('; '),
    '@type': failures[0]?.class,
    '#text': failures
      .map((failure) => `${suite.file}:${failure.source.line}: ${describeFailure(failure)}`)
      .join('\n\n'),
  };
}

function counts(cases: CaseResult[]): XmlElement {
  const count = (status: CaseResult['status']): number => cases.filter((result) => result.status === status).length;
  return {
    '@tests': cases.length,
    '@failures': count('failed'),
    '@errors': count('broken'),
    '@skipped': count('skipped'),
  };
}

function seconds(milliseconds: number): string {
  return (milliseconds / 1000).toFixed(3);
}
