import type { Environment } from '../../shared/environment.ts';
import { UsageError } from '../../shared/errors.ts';
import { type Endpoint, endpointIn, keyIn, required } from './endpoint.ts';

export interface LokiSettings extends Endpoint {
  name: 'loki';
  selector: string;
}

export interface DatadogSettings extends Endpoint {
  name: 'datadog';
}

export interface ElasticsearchSettings extends Endpoint {
  name: 'elasticsearch' | 'opensearch';
  index: string;
}

export interface HttpSettings extends Endpoint {
  name: 'http';
}

export interface FileSettings {
  name: 'file';
  path: string;
  secrets: string[];
}

type BackendSettings = LokiSettings | DatadogSettings | ElasticsearchSettings | HttpSettings | FileSettings;

export type LogSettings = BackendSettings & {
  /** How long late logs are awaited. */
  waitMs: number;
  /** How long one request may take. */
  deadlineMs: number;
};

export const ID_PLACEHOLDER = '{trace_id}';

/** Reads LOG_BACKEND and the variables that it needs. No backend gives undefined. */
export function logSettings(env: Environment): LogSettings | undefined {
  const name = env.LOG_BACKEND?.trim();
  if (!name || name.toLowerCase() === 'none') return undefined;
  return { ...backendSettings(name, env), waitMs: waitSeconds(env) * 1000, deadlineMs: 15_000 };
}

function backendSettings(typed: string, env: Environment): BackendSettings {
  const name = typed.toLowerCase();
  switch (name) {
    case 'loki':
      return lokiSettings(env);
    case 'datadog':
      return datadogSettings(env);
    case 'elasticsearch':
    case 'opensearch':
      return elasticsearchSettings(name, env);
    case 'http':
      return httpSettings(env);
    case 'file':
      return { name, path: required('LOG_FILE', env), secrets: [] };
    default:
      throw new UsageError(
        `LOG_BACKEND is '${typed}'; expected loki, datadog, elasticsearch, opensearch, http, file or none`,
      );
  }
}

function waitSeconds(env: Environment): number {
  const text = env.LOG_WAIT?.trim() || '10';
  if (Number(text) >= 0 && Number(text) <= 3600) return Number(text);
  throw new UsageError(`LOG_WAIT is '${text}'; expected a number of seconds from 0 to 3600`);
}

function lokiSettings(env: Environment): LokiSettings {
  const { url, headers, secrets } = endpointIn(env, {
    url: 'LOKI_URL',
    example: 'https://loki.example.com',
    user: 'LOKI_USERNAME',
    password: 'LOKI_PASSWORD',
    token: { variable: env.LOKI_BEARER_TOKEN ? 'LOKI_BEARER_TOKEN' : 'LOKI_TOKEN', scheme: 'Bearer' },
  });
  const selector = required('LOKI_SELECTOR', env);
  // Loki refuses a selector whose every matcher would also match an empty label.
  if (!/^\{.*\}/s.test(selector) || !/\w\s*(=~?\s*["`](?!(\.\*)?["`])|!=\s*"")/.test(selector)) {
    throw new UsageError(
      `LOKI_SELECTOR is '${selector}'; expected a selector that names a label, such as {app="shop"}`,
    );
  }
  const tenant = keyIn('LOKI_ORG_ID', env) ?? keyIn('LOKI_TENANT', env);
  return {
    name: 'loki',
    // Collectors are given the address with its path, so that is the one people have at hand.
    url: url.replace(/\/loki\/api\/v1(\/\w+)?$/, ''),
    headers: { ...headers, ...(tenant && { 'x-scope-orgid': tenant }) },
    secrets,
    selector,
  };
}

function datadogSettings(env: Environment): DatadogSettings {
  const apiKey = required('DD_API_KEY', env, keyIn);
  const appKey = required('DD_APP_KEY', env, keyIn);
  const { url, headers, secrets } = env.DD_API_URL?.trim()
    ? endpointIn(env, { url: 'DD_API_URL', example: 'https://api.datadoghq.com' })
    : { url: `https://api.${datadogSite(env)}`, headers: {}, secrets: [] };
  return {
    name: 'datadog',
    url,
    headers: { ...headers, 'dd-api-key': apiKey, 'dd-application-key': appKey },
    secrets: [...secrets, apiKey, appKey],
  };
}

function datadogSite(env: Environment): string {
  const [, site] =
    /^(?:https:\/\/)?(?:a(?:pp|pi)\.)?([\w-]+(?:\.[\w-]+)+)\/?$/.exec(env.DD_SITE?.trim() || 'datadoghq.com') ?? [];
  if (site) return site;
  throw new UsageError('DD_SITE is not the name of a site; expected one such as datadoghq.eu or us5.datadoghq.com');
}

function elasticsearchSettings(name: ElasticsearchSettings['name'], env: Environment): ElasticsearchSettings {
  const endpoint = endpointIn(env, {
    url: 'ELASTICSEARCH_URL',
    example: 'https://search.example.com:9200',
    user: 'ELASTICSEARCH_USERNAME',
    password: 'ELASTICSEARCH_PASSWORD',
    token: { variable: 'ELASTICSEARCH_API_KEY', scheme: 'ApiKey' },
  });
  const index = env.ELASTICSEARCH_INDEX?.trim().replace(/\s*,\s*/g, ',') || '*';
  if (/^[^\s\\/?"<>|#]+$/.test(index) && !/^\.+$/.test(index)) return { name, ...endpoint, index };
  throw new UsageError(
    `ELASTICSEARCH_INDEX is '${index}'; expected names or patterns with commas between, such as logs-*`,
  );
}

function httpSettings(env: Environment): HttpSettings {
  const example = `https://logs.example.com/traces/${ID_PLACEHOLDER}`;
  const endpoint = endpointIn(env, {
    url: 'LOG_HTTP_URL',
    example,
    isWhole: true,
    token: { variable: 'LOG_HTTP_TOKEN', scheme: 'Bearer' },
  });
  const url = endpoint.url.replace(/%7Btrace_id%7D/gi, ID_PLACEHOLDER);
  // In the host, an id would let the app under test choose who gets the token.
  if (url.includes(ID_PLACEHOLDER) && !new URL(url).host.includes(ID_PLACEHOLDER))
    return { name: 'http', ...endpoint, url };
  throw new UsageError(`LOG_HTTP_URL needs ${ID_PLACEHOLDER} in its path or query, as in ${example}`);
}
