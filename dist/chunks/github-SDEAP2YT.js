import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Octokit,
  legacyRestEndpointMethods,
  paginateRest
} from "./chunk-5Q4LQKFL.js";
import {
  markerIn,
  markerLine,
  renderDescription,
  renderMarkdown,
  renderTitle,
  withMarker,
  withSightings
} from "./chunk-DTYKOZWR.js";
import "./chunk-54LUAWWN.js";
import {
  UncertainWrite,
  clip,
  isKnown,
  oneLine
} from "./chunk-6NAZVE7I.js";
import "./chunk-3RKXVF5K.js";
import "./chunk-2Z5USDJQ.js";
import {
  messageOf
} from "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";

// src/issues/trackers/github-client.ts
import { setTimeout as sleep } from "node:timers/promises";

// node_modules/@octokit/plugin-request-log/dist-src/version.js
var VERSION = "6.0.0";

// node_modules/@octokit/plugin-request-log/dist-src/index.js
function requestLog(octokit) {
  octokit.hook.wrap("request", (request, options) => {
    octokit.log.debug("request", options);
    const start = Date.now();
    const requestOptions = octokit.request.endpoint.parse(options);
    const path = requestOptions.url.replace(options.baseUrl, "");
    return request(options).then((response) => {
      const requestId = response.headers["x-github-request-id"];
      octokit.log.info(
        `${requestOptions.method} ${path} - ${response.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      return response;
    }).catch((error) => {
      const requestId = error.response?.headers["x-github-request-id"] || "UNKNOWN";
      octokit.log.error(
        `${requestOptions.method} ${path} - ${error.status} with id ${requestId} in ${Date.now() - start}ms`
      );
      throw error;
    });
  });
}
requestLog.VERSION = VERSION;

// node_modules/@octokit/rest/dist-src/version.js
var VERSION2 = "22.0.1";

// node_modules/@octokit/rest/dist-src/index.js
var Octokit2 = Octokit.plugin(requestLog, legacyRestEndpointMethods, paginateRest).defaults(
  {
    userAgent: `octokit-rest.js/${VERSION2}`
  }
);

// src/issues/trackers/github-client.ts
var MOST_ATTEMPTS = 3;
var LONGEST_RETRY_AFTER_SECONDS = 60;
var Refusal = class extends Error {
  httpStatus;
  constructor(message, httpStatus) {
    super(message);
    this.httpStatus = httpStatus;
  }
};
function githubClient(settings, signal) {
  const silent = () => {
  };
  const octokit = new Octokit2({
    auth: settings.token,
    baseUrl: settings.apiUrl,
    userAgent: "tracewire",
    log: { debug: silent, info: silent, warn: silent, error: silent }
  });
  const pause = (ms) => sleep(Math.max(0, ms), void 0, { signal });
  let nextWriteAt = 0;
  octokit.hook.wrap("request", async (request, options) => {
    const writes = options.method !== "GET";
    for (let attempt = 1; ; attempt++) {
      if (writes) await pause(nextWriteAt - Date.now());
      const deadline = AbortSignal.timeout(settings.requestTimeoutMs);
      options.request = { ...options.request, signal: AbortSignal.any([signal, deadline]) };
      try {
        const response = await request(options);
        if (typeof response.data !== "object") throw new Error("the answer was not JSON");
        return response;
      } catch (error) {
        signal.throwIfAborted();
        const { response } = error;
        const refused = response !== void 0 && response.status < 500;
        const retryAfter = Number(response?.headers["retry-after"]);
        const safeToRepeat = refused ? retryAfter <= LONGEST_RETRY_AFTER_SECONDS : options.method !== "POST";
        if (!safeToRepeat || attempt === MOST_ATTEMPTS) {
          const cause = deadline.aborted ? `timed out after ${settings.requestTimeoutMs / 1e3} seconds` : messageOf(error);
          const message = explain(settings, response?.status, cause);
          if (refused) throw new Refusal(message, response.status);
          throw writes ? new UncertainWrite(message) : new Error(message);
        }
        await pause(refused ? retryAfter * 1e3 : attempt * settings.pauseMs);
      } finally {
        if (writes) nextWriteAt = Date.now() + settings.pauseMs;
      }
    }
  });
  return octokit;
}
function explain(settings, status, cause) {
  const said = clip(
    oneLine(cause.replaceAll(settings.token, "***").replace(/ - https:\/\/docs\.github\.com\S*/, "")),
    300
  );
  if (status === void 0) return `no usable answer from ${settings.apiUrl} (${said})`;
  return `GitHub answered ${status} (${said})${advice(settings, status, said)}`;
}
function advice({ owner, repo }, status, said) {
  if (status === 401) return "; check GITHUB_TOKEN";
  if (status === 404) return `; check that ${owner}/${repo} exists and that the token may see it`;
  if (status === 403 && /not accessible/i.test(said)) {
    return "; the token needs the permission 'issues: write', which pull requests from forks do not get";
  }
  return "";
}

// src/issues/trackers/github.ts
var LABEL = "tracewire";
var TITLE_LIMIT = 256;
var COMMENT_LIMIT = 3e4;
function githubTracker(settings, signal) {
  const octokit = githubClient(settings, signal);
  const { issues } = octokit.rest;
  const repository = { owner: settings.owner, repo: settings.repo };
  let labelProblem;
  function addressOf(id) {
    return { ...repository, issue_number: Number(id) };
  }
  async function ensureLabel(issue) {
    if (hasLabel(issue.labels)) return;
    const address = addressOf(issue.number);
    const added = await issues.addLabels({ ...address, labels: [LABEL] }).catch(() => void 0);
    if (added && hasLabel(added.data)) return;
    const closed = await issues.update({ ...address, state: "closed", state_reason: "not_planned" }).catch(() => void 0);
    labelProblem = new Error(
      `GitHub dropped the label '${LABEL}' from ${issue.html_url}, so it cannot be tracked${closed ? " and was closed" : ""}; use a token with write access to the repository`
    );
    throw labelProblem;
  }
  return {
    // The list has been seen to run some four seconds behind, and at times longer.
    lag: { looks: 6, pauseMs: 3 * settings.pauseMs },
    async list() {
      const query = { labels: LABEL, state: "all", sort: "created", direction: "asc", per_page: 100 };
      const listed = await octokit.paginate(issues.listForRepo, { ...repository, ...query });
      if (!listed.every((issue) => Number.isInteger(issue.number))) {
        throw new Error(`${settings.apiUrl} did not answer with a list of issues`);
      }
      return listed.sort((a, b) => a.number - b.number).map(read).filter((issue) => issue !== "detached");
    },
    async refresh(issue) {
      try {
        const { data } = await issues.get(addressOf(issue.id));
        return data.html_url === issue.url ? read(data) : "detached";
      } catch (error) {
        if (error instanceof Refusal && error.httpStatus === 410) return "detached";
        throw error;
      }
    },
    async create({ title, blocks }, marker) {
      if (labelProblem) throw labelProblem;
      const { status, data } = await issues.create({
        ...repository,
        title: renderTitle(title, TITLE_LIMIT),
        body: `${markerLine(marker)}

${renderDescription(blocks, marker)}`,
        labels: [LABEL]
      });
      requireCreated(status);
      await ensureLabel(data);
      return { id: String(data.number), url: data.html_url, status: "open", marker };
    },
    async comment(issue, blocks) {
      const body = renderMarkdown(blocks, COMMENT_LIMIT);
      requireCreated((await issues.createComment({ ...addressOf(issue.id), body })).status);
    },
    async update(issue, change) {
      const address = addressOf(issue.id);
      const { data } = await issues.get(address);
      const current = read(data);
      if (current === "detached" || !isKnown(current))
        throw new Error(`${issue.url} was changed while it was being filed`);
      const marker = change.marker(current.marker);
      const edit = { ...address, body: withSightings(withMarker(data.body ?? "", marker), marker) };
      if (change.status !== "duplicate") {
        await issues.update(change.status ? { ...edit, state: "open", state_reason: "reopened" } : edit);
        return;
      }
      await issues.update({ ...edit, state: "closed", state_reason: "duplicate" }).catch((error) => {
        if (!(error instanceof Refusal && error.httpStatus === 422)) throw error;
        return issues.update({ ...edit, state: "closed", state_reason: "not_planned" });
      });
    }
  };
}
function read(issue) {
  const reading = issue.pull_request || !hasLabel(issue.labels) ? "none" : markerIn(issue.body ?? "");
  if (reading === "none") return "detached";
  const url = issue.html_url;
  return "marker" in reading ? { id: String(issue.number), url, status: statusOf(issue), ...reading } : { url, ...reading };
}
function statusOf({ state, state_reason: reason }) {
  if (state === "open") return "open";
  return reason === "not_planned" || reason === "duplicate" ? reason : "closed";
}
function hasLabel(labels) {
  return labels.some((label) => (typeof label === "string" ? label : label.name)?.toLowerCase() === LABEL);
}
function requireCreated(status) {
  if (status !== 201)
    throw new Error(`GitHub answered ${status} and created nothing; has the repository been renamed?`);
}
export {
  githubTracker
};
