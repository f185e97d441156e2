import type { Environment } from '../../../../shared/environment.ts';
import { UsageError } from '../../../../shared/errors.ts';
import type { LogStore } from '../../backend.ts';
import { type Endpoint, endpointIn } from '../../endpoint.ts';

export type HttpSettings = Endpoint;

export const ID_PLACEHOLDER = '{trace_id}';

export const http: LogStore<HttpSettings> = {
  readSettings,
  connect: async (settings, search) => (await import('./backend.ts')).httpBackend(settings, search),
};

function readSettings(env: Environment): HttpSettings {
  const example = `https://logs.example.com/traces/${ID_PLACEHOLDER}`;
  const endpoint = endpointIn(env, {
    url: 'LOG_HTTP_URL',
    example,
    isWhole: true,
    token: { variable: 'LOG_HTTP_TOKEN', scheme: 'Bearer' },
  });
  const url = endpoint.url.replace(/%7Btrace_id%7D/gi, ID_PLACEHOLDER);
  // With the id in the host name, the app under test could choose which server gets the token.
  if (url.includes(ID_PLACEHOLDER) && !new URL(url).host.includes(ID_PLACEHOLDER)) return { ...endpoint, url };
  throw new UsageError(`LOG_HTTP_URL needs ${ID_PLACEHOLDER} in its path or query, as in ${example}`);
}
