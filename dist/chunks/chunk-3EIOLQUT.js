import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  UsageError
} from "./chunk-NXEYHQYW.js";

// src/settings.ts
import os from "node:os";

// src/issues/settings.ts
var TRACKER_NAMES = ["local", "github"];
function trackerSettings(list, state, env) {
  const typed = list.split(",").map((name) => name.trim().toLowerCase());
  const names = [...new Set(typed.filter(Boolean).map((name) => name === "tripwire" ? "local" : name))];
  if (names.length === 1 && names[0] === "none") return [];
  if (names.length === 0 || !names.every((name) => TRACKER_NAMES.includes(name))) {
    throw new UsageError(
      `file-issues is '${list}'; expected one or more of ${TRACKER_NAMES.join(", ")} with commas between them, or none alone`
    );
  }
  return names.map((name) => name === "local" ? { name, state } : githubSettings(env));
}
function githubSettings(env) {
  return {
    name: "github",
    token: githubToken(env),
    ...githubRepository(env),
    apiUrl: githubApiUrl(env),
    pauseMs: 1e3,
    requestTimeoutMs: 3e4
  };
}
function githubToken(env) {
  const token = env.GITHUB_TOKEN?.trim();
  if (token && /^[!-~]+$/.test(token)) return token;
  const problem = token ? "has white space or a character outside ASCII in it" : "is not set";
  throw new UsageError(`GITHUB_TOKEN ${problem}; filing on GitHub needs a token that may write issues`);
}
function githubRepository(env) {
  const variable = env.GITHUB_REPO ? "GITHUB_REPO" : "GITHUB_REPOSITORY";
  const text = env[variable];
  if (!text) throw new UsageError("GITHUB_REPO is not set; filing on GitHub needs it as owner/name, such as acme/shop");
  const [, owner, repo] = /^([\w-]+)\/(?!\.\.?$)([\w.-]+)$/.exec(text.trim()) ?? [];
  if (owner && repo) return { owner, repo };
  throw new UsageError(`${variable} is '${withoutCredentials(text)}'; expected owner/name, such as acme/shop`);
}
function githubApiUrl(env) {
  const text = env.GITHUB_API_URL?.trim() || "https://api.github.com";
  if (/^https?:\/\/[^@?#\s]+$/i.test(text) && URL.canParse(text)) return text.replace(/\/+$/, "");
  throw new UsageError(
    `GITHUB_API_URL is '${withoutCredentials(text)}'; expected an address such as https://github.example.com/api/v3`
  );
}
function withoutCredentials(address) {
  return address.replace(/\/\/.*@/s, "//***@");
}

// src/model/settings.ts
var OPENAI_URL = "https://api.openai.com/v1";
var OLLAMA_PORT = 11434;
function modelSettings(choice, env) {
  const fallback = env.ANTHROPIC_API_KEY?.trim() ? "anthropic" : "none";
  const text = choice?.trim() || env.TRACEWIRE_MODEL?.trim() || fallback;
  if (text.toLowerCase() === "none") return void 0;
  const [, provider, name] = /^(\w+)(?::(\S+))?$/.exec(text) ?? [];
  switch (provider?.toLowerCase()) {
    case "anthropic":
      return anthropicSettings(name ?? "claude-sonnet-5-6", env);
    case "ollama":
      return { provider: "ollama", name: name ?? "qwen2.5-coder:7b", baseUrl: ollamaUrl(env) };
    case "openai":
      return openaiSettings(name ?? "gpt-5-mini", env);
    default:
      throw new UsageError(
        `${choice?.trim() ? "model" : "TRACEWIRE_MODEL"} is '${text}'; expected none, or anthropic, ollama or openai with an optional :NAME, such as ollama:qwen2.5-coder:7b`
      );
  }
}
function anthropicSettings(name, env) {
  const key = keyIn("ANTHROPIC_API_KEY", env);
  if (!key) throw new UsageError("ANTHROPIC_API_KEY is not set; the model provider anthropic needs it");
  return { provider: "anthropic", name, baseUrl: urlIn("ANTHROPIC_BASE_URL", "https://api.anthropic.com", env), key };
}
function openaiSettings(name, env) {
  const baseUrl = urlIn("OPENAI_BASE_URL", OPENAI_URL, env);
  const key = keyIn("OPENAI_API_KEY", env);
  if (key || baseUrl !== OPENAI_URL) return { provider: "openai", name, baseUrl, key };
  throw new UsageError(
    "OPENAI_API_KEY is not set; the model provider openai needs it, unless OPENAI_BASE_URL names another server"
  );
}
function keyIn(variable, env) {
  const key = env[variable]?.trim();
  if (!key || /^[!-~]+$/.test(key)) return key || void 0;
  throw new UsageError(`${variable} has white space or a character outside ASCII in it`);
}
function urlIn(variable, usual, env) {
  const text = env[variable]?.trim() || usual;
  if (isBaseUrl(text)) return text.replace(/\/+$/, "");
  throw new UsageError(`${variable} is '${withoutCredentials2(text)}'; expected an address such as ${usual}`);
}
function ollamaUrl(env) {
  const text = (env.OLLAMA_HOST ?? "").replace(/^[\s"']+|[\s"']+$/g, "");
  const [, scheme, authority = "", path = ""] = /^(?:(\w+):\/\/)?([^/]*)(.*)$/s.exec(text) ?? [];
  const bracketed = /^[\da-f]*:[\da-f]*:[\da-f:]*$/i.test(authority) ? `[${authority}]` : authority;
  const [, host = "", port = scheme ? "" : `:${OLLAMA_PORT}`] = /^(.*?)(:\d+)?$/s.exec(bracketed) ?? [];
  const url = `${scheme ?? "http"}://${reachable(host)}${port}${path}`;
  if (isBaseUrl(url)) return url.replace(/\/+$/, "");
  throw new UsageError(
    `OLLAMA_HOST is '${withoutCredentials2(text)}'; expected a host, host:port or an address such as http://127.0.0.1:${OLLAMA_PORT}`
  );
}
function reachable(host) {
  if (host === "[::]") return "[::1]";
  return host === "" || host === "0.0.0.0" ? "127.0.0.1" : host;
}
function isBaseUrl(text) {
  return /^https?:\/\/[^@?#\s]+$/i.test(text) && URL.canParse(text);
}
function withoutCredentials2(address) {
  return address.replace(/^(\w+:\/\/)?.*@/s, "$1***@").replace(/\?.*/s, "?***");
}

// src/settings.ts
var DEFAULT_STATE = ".tracewire";
function resolveSettings(options, env) {
  const state = options.state ?? DEFAULT_STATE;
  const model = modelSettings(options.model, env);
  return {
    baseUrl: options.baseUrl === void 0 ? void 0 : httpUrl("base-url", options.baseUrl),
    trackers: trackerSettings(options.fileIssues ?? (env.FILE_ISSUES || "local"), state, env),
    out: options.out ?? "artifacts",
    state,
    timeoutMs: seconds("timeout", options.timeout ?? "10") * 1e3,
    retries: wholeNumber("retries", options.retries ?? "1", 0, 10),
    workers: wholeNumber("workers", options.workers ?? String(defaultWorkers()), 1, 64),
    selection: {
      tags: listOf(options.tag),
      excludedTags: listOf(options.excludeTag),
      cases: listOf(options.case),
      shard: shardOf(options.shard ?? "1/1")
    },
    headed: options.headed ?? false,
    heal: options.heal ?? true,
    update: options.update ?? false,
    model,
    modelLimits: {
      maxCalls: wholeNumber("model-calls", options.modelCalls ?? "100", 0, 1e5),
      deadlineMs: seconds("model-timeout", options.modelTimeout ?? "60") * 1e3
    },
    ci: ciRun(env),
    secrets: [env.GITHUB_TOKEN, model?.key].filter((secret) => Boolean(secret)),
    env
  };
}
function isHttpUrl(text) {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}
function httpUrl(name, text) {
  if (isHttpUrl(text)) return text;
  throw new UsageError(`${name} is '${text}'; expected an address such as https://preview.example.com`);
}
function seconds(name, text) {
  const value = Number(text);
  if (value > 0 && value <= 3600) return value;
  throw new UsageError(`${name} is '${text}'; expected a number of seconds above 0 and up to 3600`);
}
function wholeNumber(name, text, least, most) {
  const value = Number(text);
  if (/^\d+$/.test(text) && value >= least && value <= most) return value;
  throw new UsageError(`${name} is '${text}'; expected a whole number from ${least} to ${most}`);
}
function defaultWorkers() {
  return Math.min(4, Math.ceil(os.availableParallelism() / 2));
}
function listOf(values = []) {
  return values.flatMap((value) => value.split(/[,\n]/)).map((value) => value.trim()).filter(Boolean);
}
function shardOf(text) {
  const [index = 0, total = 0] = /^\d+\/\d+$/.test(text) ? text.split("/").map(Number) : [];
  if (index >= 1 && index <= total && total <= 1e3) return { index, total };
  throw new UsageError(`shard is '${text}'; expected I/N, such as 2/4, with I from 1 to N`);
}
function ciRun(env) {
  const githubRun = env.GITHUB_RUN_ID && `${env.GITHUB_SERVER_URL || "https://github.com"}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`;
  return {
    url: env.CI_RUN_URL || githubRun || env.CI_JOB_URL || null,
    commit: env.GIT_SHA || env.GITHUB_SHA || env.CI_COMMIT_SHA || null,
    branch: env.GIT_BRANCH || env.GITHUB_HEAD_REF || env.GITHUB_REF_NAME || env.CI_COMMIT_REF_NAME || null
  };
}

export {
  DEFAULT_STATE,
  resolveSettings,
  isHttpUrl
};
