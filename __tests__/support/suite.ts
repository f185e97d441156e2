import { tracewire, workspace } from './cli.ts';
import { serve } from './site.ts';

export const QUICK = ['--timeout', '2', '--retries', '0', '--file-issues', 'none'];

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
