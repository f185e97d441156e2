import { beforeAll, test } from 'vitest';
import { tracewire, workspace } from './cli.ts';
import { serve } from './site.ts';

export const QUICK = ['--timeout', '2', '--retries', '0', '--file-issues', 'none'];

/** For cases that pass. They never reach the time-out, so a long one costs nothing and allows for a busy machine. */
export const PASSING = ['--timeout', '15', '--retries', '0', '--file-issues', 'none'];

/**
 * For cases that fail only at the time-out. It is long enough for their earlier steps on a busy machine, and they wait
 * side by side if they are in different suites or have `isolation: case`. Later flags override these.
 */
export const FAILING = ['--timeout', '4', '--workers', '6', '--retries', '0', '--file-issues', 'none'];

/** Serves the routes and runs a suite, given as YAML or as an object, against them. */
export async function runSuite(routes, suite, { args = QUICK, env, files } = {}) {
  const site = await serve(routes);
  const dir = workspace({
    'app.tripwire.yaml': typeof suite === 'string' ? suite : JSON.stringify(suite, null, 1),
    ...files,
  });
  try {
    return { ...(await tracewire(dir, ['run', 'app.tripwire.yaml', '--base-url', site.url, ...args], { env })), site };
  } finally {
    site.close();
  }
}

/**
 * Gives a function that declares a test with a suite and a site of its own. All these suites run before the tests, in one
 * process and one browser, since starting those costs as much as seven cases. A suite's id is the `id` given with it.
 * With `isDown`, nothing listens at its base URL. A test gets its own `cases` and `site`, and the rest of the whole run.
 */
export function inOneRun({ args, env = {}, files = {} }) {
  const parts = [];
  let run = {};
  beforeAll(async () => {
    const suiteFiles = {};
    for (const part of parts) {
      const { id, routes = {}, suite } = part;
      part.site = await serve(routes);
      const base_url = part.site.url;
      suiteFiles[`${id}.tripwire.yaml`] =
        typeof suite === 'string' ? `${suite}base_url: ${base_url}\n` : JSON.stringify({ ...suite, base_url }, null, 1);
    }
    for (const { site } of parts.filter(({ isDown }) => isDown)) site.close();
    const dir = workspace({ ...suiteFiles, ...files });
    run = await tracewire(dir, ['run', ...Object.keys(suiteFiles), ...args], { env });
    for (const { site } of parts) site.close();
    if (!run.report) throw new Error(run.stderr);
  });
  return (name, part, check) => {
    parts.push(part);
    test(name, () => {
      const { cases } = run.report.suites.find(({ id }) => id === part.id);
      return check({ ...run, site: part.site, cases: Object.fromEntries(cases.map((result) => [result.id, result])) });
    });
  };
}

export function answer(status, body = '{}', headers = {}) {
  return (_, response) => response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(body);
}

export function html(page) {
  return (request, response) =>
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' }).end(page(request));
}

export function statuses({ cases }) {
  return Object.fromEntries(Object.values(cases).map((c) => [c.id, c.status]));
}
