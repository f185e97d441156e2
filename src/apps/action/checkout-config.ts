// The config file comes with the checkout, which may be a fork's. Only the input allow-code makes it trusted.
import fs from 'node:fs';
import path from 'node:path';
import type { Config } from '../../features/config/config.ts';
import type { Options } from '../../pipeline-settings.ts';
import { type Problem, SuiteError } from '../../shared/errors.ts';
import { warn } from './log.ts';

const UNLESS = 'unless the workflow sets allow-code: true';
const RUNS_CODE = `would run code from the checkout, which the Action does not do ${UNLESS}`;

/** Options that would put the job's secrets into an artifact, spend its model key, change its files or not publish. */
const TRUSTED_ONLY = ['trace', 'model', 'modelCalls', 'update', 'shard'] as const satisfies (keyof Options)[];

/** The file without the options that need trust. A path that leaves the checkout is an error. */
export function restricted(config: Config, given: Options): Config {
  const options = { ...config.options };
  for (const name of TRUSTED_ONLY) {
    if (!options[name] || options[name] === 'none' || given[name] !== undefined) continue;
    const key = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const { file, line } = config.problemAt(key, '');
    warn(`${file}:${line}: '${key}' is ignored. Set it as an input of the Action, or set allow-code: true`);
    options[name] = undefined;
  }
  const { suites, use } = config;
  const paths = { suites, use, out: given.out ? [] : options.out, state: given.state ? [] : options.state };
  const problems = Object.entries(paths)
    .filter(([, places = []]) => ![places].flat().every(isInCheckout))
    .map(([key]) => config.problemAt(key, `'${key}' must stay inside the checkout and out of .git, ${UNLESS}`));
  if (problems.length > 0) throw new SuiteError(problems);
  return { ...config, options };
}

/** Without its plug-ins, a suite's sentences could be read as something else, so the job does not go on. */
export function refusePlugins(config: Config): void {
  if (config.plugins.length > 0) refuse(config.problemAt('plugins', `nothing was tested: 'plugins' ${RUNS_CODE}`));
}

/** For a job that has no other address than the file's. */
export function refuseApp(config: Config, hasSecretHeaders: boolean): void {
  const advice = 'To test a deployment, set the input base-url or environment';
  if (config.webServer)
    refuse(config.problemAt('web_server', `nothing was tested: 'web_server' ${RUNS_CODE}. ${advice}`));
  if (config.options.baseUrl && hasSecretHeaders) {
    const message = `nothing was tested: the workflow's secret headers are not sent to this 'base_url', ${UNLESS}`;
    refuse(config.problemAt('base_url', `${message}. ${advice}`));
  }
}

function refuse(problem: Problem): never {
  throw new SuiteError([problem]);
}

function isInCheckout(place: string): boolean {
  const relative = path.relative(fs.realpathSync('.'), realPathOf(path.resolve(place)));
  // A glob can hide its way up in braces.
  return !path.isAbsolute(relative) && !/(^|[\\/{,])(\.\.|\.git)([\\/},]|$)/i.test(relative);
}

/** Follows links as far as the path exists. */
function realPathOf(place: string): string {
  if (fs.existsSync(place) || place === path.dirname(place)) return fs.realpathSync(place);
  return path.join(realPathOf(path.dirname(place)), path.basename(place));
}
