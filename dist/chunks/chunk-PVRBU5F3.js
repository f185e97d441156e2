import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UsageError
} from "./chunk-FBBDEXPI.js";

// src/shared/stray-errors.ts
var listeners = [];
function catchStrayErrors(print) {
  let hasHappened = false;
  process.on("uncaughtException", (error, origin) => {
    hasHappened = true;
    (listeners.at(-1) ?? print)(error, origin);
  });
  process.on("exit", () => {
    if (hasHappened) process.exitCode = 2;
  });
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => void 0);
}
async function withStrayErrors(listener, work) {
  listeners.push(listener);
  try {
    return await work();
  } finally {
    listeners.splice(listeners.lastIndexOf(listener), 1);
  }
}

// src/issues/trackers/definition.ts
var NO_EXTRAS = { labels: [], assignees: [] };

// src/issues/trackers/remote-settings.ts
var DEFAULT_TIMING = { pauseMs: 1e3, requestTimeoutMs: 3e4 };
function tokenIn(env, variable, need) {
  const token = env[variable]?.trim();
  if (token && /^[!-~]+$/.test(token)) return token;
  throw new UsageError(
    `${variable} ${token ? "has white space or a character outside ASCII in it" : "is not set"}; ${need}`
  );
}
function valueIn(env, variable, form, expected, usual = "") {
  const text = env[variable]?.trim() || usual;
  if (form.test(text)) return text;
  const shown = text.replace(/\/\/.*@/s, "//***@");
  throw new UsageError(`${variable} is ${text ? `'${shown}'` : "not set"}; expected ${expected}`);
}
function addressIn(env, variable, example, usual) {
  const form = { test: (text) => /^https?:\/\/[^@?#\s]+$/i.test(text) && URL.canParse(text) };
  return valueIn(env, variable, form, `an address such as ${example}`, usual).replace(/\/+$/, "");
}

// src/issues/trackers/github/definition.ts
var github = {
  displayName: "GitHub",
  secretVariables: ["GITHUB_TOKEN"],
  readSettings: githubSettings
};
function githubSettings(env, extras = NO_EXTRAS) {
  const token = tokenIn(env, "GITHUB_TOKEN", "filing on GitHub needs a token that may write issues");
  const variable = env.GITHUB_REPO || !env.GITHUB_REPOSITORY ? "GITHUB_REPO" : "GITHUB_REPOSITORY";
  const [owner = "", repo = ""] = valueIn(
    env,
    variable,
    /^[\w-]+\/(?!\.\.?$)[\w.-]+$/,
    "owner/name, such as acme/shop"
  ).split("/");
  const apiUrl = addressIn(env, "GITHUB_API_URL", "https://github.example.com/api/v3", "https://api.github.com");
  return { name: "github", token, owner, repo, apiUrl, ...DEFAULT_TIMING, ...extras };
}

export {
  NO_EXTRAS,
  DEFAULT_TIMING,
  tokenIn,
  valueIn,
  addressIn,
  github,
  githubSettings,
  catchStrayErrors,
  withStrayErrors
};
