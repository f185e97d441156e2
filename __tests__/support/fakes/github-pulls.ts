import { Answer } from './faults.ts';
import { fakeGitHub, paged, refusal } from './github.ts';

const BOT = { login: 'github-actions[bot]', type: 'Bot' };
const SHA = /^[\da-f]{40}$/;

function require422(isValid) {
  if (!isValid) throw refusal(422, 'Validation Failed');
}

function validateOutput({ title, summary, annotations = [] }) {
  require422(title && summary && Buffer.byteLength(summary) <= 65_535 && annotations.length <= 50);
  for (const { path, start_line, end_line, annotation_level, message, title = '' } of annotations) {
    require422(path && start_line >= 1 && end_line >= start_line && title.length <= 255);
    require422(['notice', 'warning', 'failure'].includes(annotation_level));
    require422(message && Buffer.byteLength(message) <= 65_536);
  }
}

/**
 * The fake with pull requests, their comments, check runs, deployments and commit statuses.
 * `denied` lists permissions that the token lacks. With `user` it is a personal token, else the workflow's.
 */
export async function fakeGitHubWithPulls({ denied = [], user, ...options } = {}) {
  let lastId = 100;
  const state = {
    /** `{ number, state, head, commits }`. One from a fork is not found by its commits. */
    pulls: [],
    pullComments: [],
    checkRuns: [],
    /** `{ sha, environment, statuses }`, and the statuses, oldest first. */
    deployments: [],
    commitStatuses: [],
    /** Branch names, by the commit at their head. */
    heads: {},
    addComment(number, body, author = user ?? BOT) {
      state.pullComments.push({ id: ++lastId, number, body, user: author });
      return state.pullComments.at(-1);
    },
  };
  const found = (item) => {
    if (item) return item;
    throw refusal(404, 'Not Found');
  };
  const pull = (number) => found(state.pulls.find((one) => one.number === Number(number)));
  const comment = (id) => found(state.pullComments.find((one) => one.id === Number(id)));
  const checkRun = (id) => found(state.checkRuns[id - 1]);
  const shown = (run) => ({ ...run, output: { ...run.output, annotations_count: run.annotations.length } });
  const newestFirst = (items) => items.map((item, index) => ({ id: index + 1, ...item })).reverse();
  const ok = (body) => new Answer(200, body);

  // A pull request's number has three digits, which keeps it apart from the issues'.
  const routes = {
    'pulls-of-commit GET commits/(\\w+)/pulls pull-requests:read': ({ url }, sha) =>
      paged(
        url,
        state.pulls.filter(
          ({ head, commits = [] }) => head.repo?.full_name === 'acme/shop' && [head.sha, ...commits].includes(sha),
        ),
      ),
    'pulls GET pulls pull-requests:read': ({ url }) =>
      paged(
        url,
        state.pulls.filter((one) => one.state === 'open'),
      ),
    'pull GET pulls/(\\d+) pull-requests:read': (_, number) => ok(pull(number)),
    'heads GET commits/(\\w+)/branches-where-head contents:read': (_, sha) =>
      ok((state.heads[sha] ?? []).map((name) => ({ name }))),
    'pull-comments GET issues/(\\d{3})/comments pull-requests:read': ({ url }, number) =>
      paged(
        url,
        state.pullComments.filter((one) => one.number === pull(number).number),
      ),
    'add-comment POST issues/(\\d{3})/comments pull-requests:write': ({ input: { body } }, number) => {
      require422(body && body.length <= 65_536);
      return new Answer(201, state.addComment(pull(number).number, body));
    },
    'edit-comment PATCH issues/comments/(\\d+) pull-requests:write': ({ input: { body } }, id) => {
      require422(body && body.length <= 65_536);
      return ok(Object.assign(comment(id), { body }));
    },
    'delete-comment DELETE issues/comments/(\\d+) pull-requests:write': (_, id) => {
      state.pullComments.splice(state.pullComments.indexOf(comment(id)), 1);
      return new Answer(204, '');
    },
    'add-check POST check-runs checks:write': ({ input }) => {
      require422(input.name && SHA.test(input.head_sha) && (input.status !== 'completed' || input.conclusion));
      validateOutput(input.output);
      state.checkRuns.push({ ...input, id: state.checkRuns.length + 1, annotations: input.output.annotations ?? [] });
      return new Answer(201, shown(state.checkRuns.at(-1)));
    },
    'edit-check PATCH check-runs/(\\d+) checks:write': ({ input: { output } }, id) => {
      validateOutput(output);
      checkRun(id).annotations.push(...(output.annotations ?? []));
      return ok(shown(Object.assign(checkRun(id), { output })));
    },
    'check GET check-runs/(\\d+) checks:read': (_, id) => ok(shown(checkRun(id))),
    'checks GET commits/(\\w+)/check-runs checks:read': (_, sha) =>
      ok({ check_runs: state.checkRuns.filter((run) => run.head_sha === sha).map(shown) }),
    'deployments GET deployments deployments:read': ({ url }) =>
      paged(
        url,
        newestFirst(state.deployments)
          .filter(({ sha }) => sha === (url.searchParams.get('sha') ?? sha))
          .map(({ statuses, ...deployment }) => deployment),
      ),
    'deployment-statuses GET deployments/(\\d+)/statuses deployments:read': ({ url }, id) =>
      paged(url, newestFirst(found(state.deployments[id - 1]).statuses)),
    'commit-status GET commits/(\\w+)/status statuses:read': (_, sha) => {
      const latest = new Map(state.commitStatuses.filter((one) => one.sha === sha).map((one) => [one.context, one]));
      return ok({ sha, statuses: [...latest.values()] });
    },
  };

  const forbidden = () => refusal(403, 'Resource not accessible by integration');
  function otherRoute(method, pathname) {
    if (pathname === '/user') return { call: 'user', handle: () => (user ? ok(user) : forbidden()) };
    if (pathname === '/graphql') return { call: 'graphql', handle: () => ok({ data: { viewer: user ?? BOT } }) };
    for (const [key, handler] of Object.entries(routes)) {
      const [call, verb, path, permission] = key.split(' ');
      const match = verb === method && new RegExp(`^/repos/acme/shop/${path}$`).exec(pathname);
      if (match)
        return { call, handle: (request) => (denied.includes(permission) ? forbidden() : handler(request, match[1])) };
    }
  }
  return fakeGitHub({ ...options, ...state, otherRoute });
}
