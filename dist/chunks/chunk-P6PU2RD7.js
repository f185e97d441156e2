import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  logSettings
} from "./chunk-QB6ASN3V.js";
import {
  modelSettings
} from "./chunk-5VPT4CNE.js";
import {
  DEFAULT_STATE
} from "./chunk-YWT2NVEU.js";
import {
  gitHistory
} from "./chunk-FCO7JJ5F.js";
import {
  trackerSettings
} from "./chunk-L3X2YIOR.js";
import {
  UsageError
} from "./chunk-NXEYHQYW.js";

// src/header-options.ts
var HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
var VERCEL_BYPASS = "x-vercel-protection-bypass";
function headersOf(lines = []) {
  const pairs = lines.map((line, index) => {
    const [, name = "", value = ""] = /^\s*([^:]*?)\s*:(.*)$/s.exec(line) ?? [];
    if (!HEADER_NAME.test(name) || /[^\t -~]/.test(value.trim()))
      throw new UsageError(`header ${index + 1} is not of the form "Name: value", on one line and in ASCII`);
    if (value.trim() === "") throw new UsageError(`header ${index + 1} has no value; is its secret set?`);
    return [name.toLowerCase(), value.trim()];
  });
  return Object.fromEntries(pairs);
}
function withBypassAsHeader(options) {
  const url = options.baseUrl && URL.canParse(options.baseUrl) ? new URL(options.baseUrl) : void 0;
  const secret = url?.searchParams.get(VERCEL_BYPASS);
  if (!url || !secret) return options;
  url.searchParams.delete(VERCEL_BYPASS);
  return { ...options, baseUrl: url.href, header: [...options.header ?? [], `${VERCEL_BYPASS}: ${secret}`] };
}
function secretsInHeaders(headers) {
  return Object.entries(headers).flatMap(([name, value]) => {
    const [, scheme, credential] = /^(basic|bearer|token) +(\S+)$/i.exec(value) ?? [];
    const password = scheme?.toLowerCase() === "basic" ? Buffer.from(credential ?? "", "base64").toString().replace(/^[^:]*:/, "") : [];
    const cookies = name === "cookie" ? value.match(/(?<==)[^;]{8,}/g) ?? [] : [];
    return /^(true|false|samesitenone|[01])$/i.test(value) ? [] : [value, credential ?? [], password, cookies].flat();
  });
}

// src/settings.ts
import os from "node:os";
function resolveSettings(given, env) {
  const options = withBypassAsHeader(given);
  const state = options.state ?? DEFAULT_STATE;
  const out = options.out ?? "artifacts";
  const model = modelSettings(options.model, env);
  const headers = headersOf(options.header);
  const logs = logSettings(env);
  return {
    baseUrl: options.baseUrl === void 0 ? void 0 : httpUrl("base-url", options.baseUrl),
    filing: {
      trackers: trackerSettings(options.fileIssues ?? (env.FILE_ISSUES || "local"), state, env, {
        labels: listOf(options.issueLabel),
        assignees: listOf(options.issueAssignee)
      }),
      fileOn: fileOnOf(options.fileOn ?? "all"),
      dryRun: options.dryRun ?? false,
      out,
      history: gitHistory(env)
    },
    out,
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
    headers,
    trace: options.trace ?? false,
    heal: options.heal ?? true,
    traceparent: options.traceparent ?? true,
    logs,
    update: options.update ?? false,
    model,
    modelLimits: {
      maxCalls: wholeNumber("model-calls", options.modelCalls ?? "100", 0, 1e5),
      deadlineMs: seconds("model-timeout", options.modelTimeout ?? "60") * 1e3
    },
    ci: { ...ciRun(env), scope: scopeOf(options.scope) },
    secrets: [
      env.GITHUB_TOKEN,
      env.GITLAB_TOKEN,
      env.JIRA_TOKEN,
      model?.key,
      ...logs?.secrets ?? [],
      ...secretsInHeaders(headers)
    ].filter((secret) => Boolean(secret)),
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
function fileOnOf(text) {
  if (text === "all" || text === "default-branch") return text;
  throw new UsageError(`file-on is '${text}'; expected all or default-branch`);
}
function scopeOf(text) {
  const scope = text?.trim().normalize();
  if (!scope || /^[\p{L}\p{N}][\p{L}\p{N} _./@–-]{0,59}$/u.test(scope)) return scope || null;
  throw new UsageError(`scope is '${text}'; expected a name of up to 60 letters, digits and - _ . /, such as staging`);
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
    branch: env.GIT_BRANCH || env.GITHUB_HEAD_REF || env.GITHUB_REF_NAME || env.CI_COMMIT_REF_NAME || null,
    default_branch: env.GIT_DEFAULT_BRANCH || env.CI_DEFAULT_BRANCH || null
  };
}

export {
  HEADER_NAME,
  VERCEL_BYPASS,
  secretsInHeaders,
  resolveSettings,
  isHttpUrl,
  listOf
};
