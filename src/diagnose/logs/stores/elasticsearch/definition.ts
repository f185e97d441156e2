import type { Environment } from '../../../../shared/environment.ts';
import { UsageError } from '../../../../shared/errors.ts';
import type { LogStore } from '../../backend.ts';
import { type Endpoint, endpointIn } from '../../endpoint.ts';

export interface ElasticsearchSettings extends Endpoint {
  index: string;
}

export const elasticsearch: LogStore<ElasticsearchSettings> = {
  readSettings,
  connect: async (settings, search) => (await import('./backend.ts')).elasticsearchBackend(settings, search),
};

function readSettings(env: Environment): ElasticsearchSettings {
  const endpoint = endpointIn(env, {
    url: 'ELASTICSEARCH_URL',
    example: 'https://search.example.com:9200',
    user: 'ELASTICSEARCH_USERNAME',
    password: 'ELASTICSEARCH_PASSWORD',
    token: { variable: 'ELASTICSEARCH_API_KEY', scheme: 'ApiKey' },
  });
  const index = env.ELASTICSEARCH_INDEX?.trim().replace(/\s*,\s*/g, ',') || '*';
  if (/^[^\s\\/?"<>|#]+$/.test(index) && !/^\.+$/.test(index)) return { ...endpoint, index };
  throw new UsageError(
    `ELASTICSEARCH_INDEX is '${index}'; expected names or patterns with commas between, such as logs-*`,
  );
}
