import { type Environment, keyIn } from '../../../../shared/environment.ts';
import { UsageError } from '../../../../shared/errors.ts';
import type { LogStore } from '../../backend.ts';
import { type Endpoint, endpointIn, required } from '../../endpoint.ts';

export type DatadogSettings = Endpoint;

export const datadog: LogStore<DatadogSettings> = {
  readSettings,
  connect: async (settings, search) => (await import('./backend.ts')).datadogBackend(settings, search),
};

function readSettings(env: Environment): DatadogSettings {
  const apiKey = required('DD_API_KEY', env, keyIn);
  const appKey = required('DD_APP_KEY', env, keyIn);
  const { url, headers, secrets } = env.DD_API_URL?.trim()
    ? endpointIn(env, { url: 'DD_API_URL', example: 'https://api.datadoghq.com' })
    : { url: `https://api.${datadogSite(env)}`, headers: {}, secrets: [] };
  return {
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
