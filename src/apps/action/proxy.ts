import { HttpClient } from '@actions/http-client';
import { Agent, Pool, setGlobalDispatcher } from 'undici';

/** Node's fetch ignores HTTPS_PROXY and NO_PROXY. This has it follow them, by the same rules as GitHub's own actions. */
export function useRunnersProxy(): void {
  setGlobalDispatcher(
    new Agent({
      factory: (origin, options) => new HttpClient().getAgentDispatcher(String(origin)) ?? new Pool(origin, options),
    }),
  );
}
