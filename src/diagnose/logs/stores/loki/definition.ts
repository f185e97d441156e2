import { type Environment, keyIn } from '../../../../shared/environment.ts';
import { UsageError } from '../../../../shared/errors.ts';
import type { LogStore } from '../../backend.ts';
import { type Endpoint, endpointIn, required } from '../../endpoint.ts';

export interface LokiSettings extends Endpoint {
  selector: string;
}

export const loki: LogStore<LokiSettings> = {
  readSettings,
  connect: async (settings, search) => (await import('./backend.ts')).lokiBackend(settings, search),
};

function readSettings(env: Environment): LokiSettings {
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
    // People often copy a collector's address, which ends in the API's path.
    url: url.replace(/\/loki\/api\/v1(\/\w+)?$/, ''),
    headers: { ...headers, ...(tenant && { 'x-scope-orgid': tenant }) },
    secrets,
    selector,
  };
}
