import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  Octokit,
  legacyRestEndpointMethods,
  paginateRest
} from "./chunk-5Q4LQKFL.js";
import {
  caller,
  retryAfterOf
} from "./chunk-7MYEKJVE.js";
import {
  messageOf
} from "./chunk-TE5HYZ7L.js";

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

// src/issues/trackers/github/client.ts
function githubClient(settings, signal, permission) {
  const { owner, repo } = settings;
  const silent = () => {
  };
  const octokit = new Octokit2({
    auth: settings.token,
    baseUrl: settings.apiUrl,
    userAgent: "tracewire",
    log: { debug: silent, info: silent, warn: silent, error: silent }
  });
  const github = {
    name: "GitHub",
    answerIn,
    defaultWait: 60,
    advice({ status, reason }) {
      if (status === 401) return "check GITHUB_TOKEN";
      if (status === 404) return `check that ${owner}/${repo} exists and that the token may see it`;
      return status === 403 && /not accessible/i.test(reason) ? `the token needs the permission '${permission}', which forks and Dependabot do not get` : "";
    }
  };
  const { call, waitToWrite } = caller(github, settings, signal);
  octokit.hook.wrap("request", (request, options) => {
    const isRead = options.method === "GET" || options.url.endsWith("/graphql");
    const kind = isRead ? "read" : options.method === "POST" ? "add" : "replace";
    return call(kind, async (deadline) => {
      options.request = { ...options.request, signal: deadline };
      const response = await request(options);
      if (typeof response.data !== "object" && response.status !== 204) throw new Error("the answer was not JSON");
      return response;
    });
  });
  return { octokit, repository: { owner, repo }, waitToWrite };
}
function answerIn(error) {
  const { response } = error;
  if (!response) return void 0;
  const { status, headers } = response;
  const reason = messageOf(error).replace(/ - https:\/\/docs\.github\.com\S*/, "");
  const isLimit = status === 429 || status === 403 && /rate limit/i.test(reason);
  const untilReset = Math.max(1e3, Number(headers["x-ratelimit-reset"]) * 1e3 - Date.now());
  const isSpent = isLimit && !headers["retry-after"] && headers["x-ratelimit-remaining"] === "0" && untilReset > 0;
  return {
    status,
    reason,
    retryAfter: isSpent ? untilReset : retryAfterOf(isLimit ? 429 : status, headers["retry-after"])
  };
}

export {
  githubClient
};
