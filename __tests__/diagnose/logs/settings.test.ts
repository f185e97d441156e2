import { expect, test } from 'vitest';
import { logSettings } from '../../../src/diagnose/logs/settings.ts';
import { UsageError } from '../../../src/shared/errors.ts';

const loki = { LOG_BACKEND: 'loki', LOKI_URL: 'https://loki.test', LOKI_SELECTOR: '{app="shop"}' };
const datadog = { LOG_BACKEND: 'datadog', DD_API_KEY: 'hunter2', DD_APP_KEY: 'app-key' };
const search = { LOG_BACKEND: 'opensearch', ELASTICSEARCH_URL: 'https://search.test' };

test.each([undefined, '', ' None '])('%j is no backend', (LOG_BACKEND) => {
  expect(logSettings({ LOG_BACKEND, LOG_WAIT: 'soon' })).toBeUndefined();
});

test.each([
  ['LOG_BACKEND', { LOG_BACKEND: 'splunk' }],
  ['LOG_FILE', { LOG_BACKEND: 'file' }],
  ['LOG_WAIT', { ...loki, LOG_WAIT: '-1' }],
  ['LOKI_URL', { ...loki, LOKI_URL: 'me:hunter2@loki.test' }],
  ['LOKI_SELECTOR', { ...loki, LOKI_SELECTOR: '' }],
  ['LOKI_SELECTOR', { ...loki, LOKI_SELECTOR: 'app="shop"' }],
  ['LOKI_SELECTOR', { ...loki, LOKI_SELECTOR: '{app=~".*"}' }],
  ['LOKI_TOKEN', { ...loki, LOKI_TOKEN: 'hunter2\nmore' }],
  ['LOKI_USERNAME', { ...loki, LOKI_PASSWORD: 'hunter2' }],
  ['DD_APP_KEY', { ...datadog, DD_APP_KEY: ' ' }],
  ['DD_SITE', { ...datadog, DD_SITE: 'hunter2@datadoghq.com' }],
  ['ELASTICSEARCH_INDEX', { ...search, ELASTICSEARCH_INDEX: 'logs/_doc' }],
  ['ELASTICSEARCH_PASSWORD', { ...search, ELASTICSEARCH_USERNAME: 'me' }],
  ['LOG_HTTP_URL', { LOG_BACKEND: 'http', LOG_HTTP_URL: 'https://logs.test/?token=hunter2' }],
  ['LOG_HTTP_URL', { LOG_BACKEND: 'http', LOG_HTTP_URL: 'https://{trace_id}/logs' }],
])('a wrong %s is named, and no credential is quoted: %j', (variable, env) => {
  expect(() => logSettings(env)).toThrow(UsageError);
  expect(() => logSettings(env)).toThrow(variable);
  expect(() => logSettings(env)).not.toThrow('hunter2');
});

test('credentials are listed as secrets, those in an address too', () => {
  expect(logSettings(datadog)).toMatchObject({ waitMs: 10_000, secrets: ['hunter2', 'app-key'] });
  const inAddress = logSettings({ ...search, ELASTICSEARCH_URL: 'https://me:p%40ss@search.test/' });
  expect(inAddress).toMatchObject({ url: 'https://search.test', secrets: ['p@ss', btoa('me:p@ss')] });
  const LOG_HTTP_URL = 'https://logs.test/?id={trace_id}&env=staging&api_key=hunter2';
  expect(logSettings({ LOG_BACKEND: 'http', LOG_HTTP_URL }).secrets).toEqual(['hunter2']);
});

test('addresses are taken as people paste them', () => {
  expect(logSettings({ ...datadog, DD_SITE: 'https://app.datadoghq.eu/' }).url).toBe('https://api.datadoghq.eu');
  expect(logSettings({ ...loki, LOKI_URL: 'https://loki.test/loki/api/v1/push' }).url).toBe('https://loki.test');
});
