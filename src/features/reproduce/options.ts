import type { Options } from '../../pipeline-settings.ts';

/**
 * The project's options as they apply to a bug report. Its steps are a stranger's, so they reach no plug-in and no own
 * sentence. With allowed origins, the report's address is wanted, and not the config file's.
 */
export function forBugReport(options: Options, allowedOrigins: string[]): Options {
  return {
    ...options,
    app: allowedOrigins.length > 0 ? undefined : options.app,
    use: undefined,
    plugins: undefined,
    fileIssues: 'none',
    tag: [],
    excludeTag: [],
    case: [],
    shard: undefined,
  };
}
