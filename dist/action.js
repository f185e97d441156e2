import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  installBrowser
} from "./chunks/chunk-PV6KBUVO.js";
import {
  HttpClient,
  NoPreview,
  annotate,
  annotateError,
  context,
  getInput,
  getMultilineInput,
  group,
  require_undici,
  say,
  setOutput,
  setSecret,
  summary,
  warn
} from "./chunks/chunk-6AAYFVG2.js";
import {
  forBugReport
} from "./chunks/chunk-NANI5DDB.js";
import {
  terminal
} from "./chunks/chunk-ULXQ3FAA.js";
import {
  abortOnSignals
} from "./chunks/chunk-FEXZ2BXD.js";
import {
  describeWrite,
  filePipeline,
  findBrowser,
  otherWarnings,
  runPipeline,
  weakCases
} from "./chunks/chunk-B62PX6RP.js";
import {
  loadSuites,
  pluginsOf
} from "./chunks/chunk-CU364ZOZ.js";
import "./chunks/chunk-4TCT6HW7.js";
import "./chunks/chunk-T45PWGA3.js";
import {
  BROWSERS
} from "./chunks/chunk-CFPVZWBG.js";
import "./chunks/chunk-ZLDBJUZQ.js";
import "./chunks/chunk-HZQ4YQKZ.js";
import "./chunks/chunk-TVDLJHFY.js";
import "./chunks/chunk-N5DRFP32.js";
import "./chunks/chunk-TXZ6HIMY.js";
import "./chunks/chunk-ON3TMAJM.js";
import {
  candidatesOf
} from "./chunks/chunk-HXL4DHDW.js";
import "./chunks/chunk-XRRYHOHV.js";
import "./chunks/chunk-WSC3Y3KD.js";
import "./chunks/chunk-LPWWMGR3.js";
import "./chunks/chunk-3UGA2GBY.js";
import "./chunks/chunk-S4VEGM2L.js";
import {
  listOf,
  resolveSettings
} from "./chunks/chunk-P2CX6X2X.js";
import "./chunks/chunk-44WJ4XDP.js";
import {
  VERCEL_BYPASS,
  secretsInHeaders
} from "./chunks/chunk-PK2XADRS.js";
import {
  isHttpUrl
} from "./chunks/chunk-MDO2HUDE.js";
import "./chunks/chunk-BZYVKLNT.js";
import "./chunks/chunk-JT2GHDIP.js";
import "./chunks/chunk-47PWJVG6.js";
import "./chunks/chunk-UMSRDMMK.js";
import {
  githubHistory
} from "./chunks/chunk-LMUT6OWP.js";
import {
  githubClient
} from "./chunks/chunk-WOQ3DXIP.js";
import "./chunks/chunk-5Q4LQKFL.js";
import {
  renderMarkdown
} from "./chunks/chunk-YSLCLOLU.js";
import "./chunks/chunk-KQXZCNL3.js";
import {
  Refusal,
  unless
} from "./chunks/chunk-7MYEKJVE.js";
import {
  isDefaultBranch
} from "./chunks/chunk-23N4JKQS.js";
import {
  describeBrowsers,
  describeCases,
  distinctFailures,
  ownerOf,
  statusOf
} from "./chunks/chunk-3N2SY3VI.js";
import {
  describeCaller,
  describeFailure,
  describeHealedStep,
  describeLogs,
  describeRequest,
  describeRetry,
  healsOf,
  placeOf,
  withUser
} from "./chunks/chunk-WU6XE2C4.js";
import {
  browsersIn,
  browsersOf,
  isOnlyChromium
} from "./chunks/chunk-S75YWV42.js";
import {
  otherSender
} from "./chunks/chunk-4QVV2R6M.js";
import {
  UncertainWrite
} from "./chunks/chunk-525PSQWO.js";
import {
  bullets,
  code,
  fact,
  link,
  oneLine,
  paragraph,
  preformatted,
  strong,
  visible
} from "./chunks/chunk-I4WYCXZ7.js";
import {
  exitDespitePlugins
} from "./chunks/chunk-M5ZK7TTA.js";
import {
  catchStrayErrors
} from "./chunks/chunk-6DT3DPRY.js";
import {
  githubSettings
} from "./chunks/chunk-LLJA5X4O.js";
import {
  browserOf,
  casesOf,
  exitCodeOf
} from "./chunks/chunk-BS54ZKS5.js";
import "./chunks/chunk-LPWY3A46.js";
import "./chunks/chunk-KVRK5E4C.js";
import "./chunks/chunk-DL3Z6GXR.js";
import "./chunks/chunk-G3OEK7RZ.js";
import "./chunks/chunk-JEOM3X6T.js";
import "./chunks/chunk-SBKYTKL2.js";
import "./chunks/chunk-GCGQMFTP.js";
import "./chunks/chunk-F3ZOZUK4.js";
import "./chunks/chunk-OZ6ZG52R.js";
import "./chunks/chunk-LGY3Z4VB.js";
import "./chunks/chunk-ABEJIN3L.js";
import "./chunks/chunk-ZNYESPYE.js";
import "./chunks/chunk-7PKBT3JV.js";
import "./chunks/chunk-ADDLD2AF.js";
import "./chunks/chunk-OF4S2S7J.js";
import "./chunks/chunk-7EZWO2KA.js";
import "./chunks/chunk-GYAOERJK.js";
import "./chunks/chunk-ECSHECQG.js";
import "./chunks/chunk-FPDSWRNL.js";
import "./chunks/chunk-Q6QAU72R.js";
import "./chunks/chunk-D7PPL5VJ.js";
import "./chunks/chunk-QZPPQI57.js";
import "./chunks/chunk-MRWSLLZC.js";
import "./chunks/chunk-CHQMRRTL.js";
import {
  Redactor
} from "./chunks/chunk-PPAM6XQO.js";
import "./chunks/chunk-OM36KAWA.js";
import {
  CONFIG_FILE,
  findConfig,
  withConfig
} from "./chunks/chunk-TYIA2QQ5.js";
import "./chunks/chunk-MVCPCNO4.js";
import "./chunks/chunk-QMGQEBIL.js";
import "./chunks/chunk-YTIYANWI.js";
import "./chunks/chunk-JGNGL7P7.js";
import "./chunks/chunk-LPMTFQRW.js";
import "./chunks/chunk-IWTIIQS2.js";
import "./chunks/chunk-LH2A6W4U.js";
import "./chunks/chunk-VZ7HLAKM.js";
import "./chunks/chunk-FSXIFBOI.js";
import "./chunks/chunk-SPZAKXUD.js";
import "./chunks/chunk-NVBJSW4V.js";
import {
  clip,
  escapeRegExp,
  plural
} from "./chunks/chunk-U3QSCI3G.js";
import {
  SuiteError,
  UsageError,
  messageOf
} from "./chunks/chunk-TE5HYZ7L.js";
import {
  __toESM
} from "./chunks/chunk-5XWL5JNG.js";

// src/apps/action/checkout-config.ts
import fs from "node:fs";
import path from "node:path";
var UNLESS = "unless the workflow sets allow-code: true";
var RUNS_CODE = `would run code from the checkout, which the Action does not do ${UNLESS}`;
var TRUSTED_ONLY = ["trace", "model", "modelCalls", "update", "shard"];
function restricted(config, given) {
  const options = { ...config.options };
  for (const name of TRUSTED_ONLY) {
    if (!options[name] || options[name] === "none" || given[name] !== void 0) continue;
    const key = name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
    const { file, line: line2 } = config.problemAt(key, "");
    warn(`${file}:${line2}: '${key}' is ignored. Set it as an input of the Action, or set allow-code: true`);
    options[name] = void 0;
  }
  const { suites, use } = config;
  const paths = { suites, use, out: given.out ? [] : options.out, state: given.state ? [] : options.state };
  const problems = Object.entries(paths).filter(([, places = []]) => ![places].flat().every(isInCheckout)).map(([key]) => config.problemAt(key, `'${key}' must stay inside the checkout and out of .git, ${UNLESS}`));
  if (problems.length > 0) throw new SuiteError(problems);
  return { ...config, options };
}
function refusePlugins(config) {
  if (config.plugins.length > 0) refuse(config.problemAt("plugins", `nothing was tested: 'plugins' ${RUNS_CODE}`));
}
function refuseApp(config, hasSecretHeaders) {
  const advice = "To test a deployment, set the input base-url or environment";
  if (config.webServer)
    refuse(config.problemAt("web_server", `nothing was tested: 'web_server' ${RUNS_CODE}. ${advice}`));
  if (config.options.baseUrl && hasSecretHeaders) {
    const message = `nothing was tested: the workflow's secret headers are not sent to this 'base_url', ${UNLESS}`;
    refuse(config.problemAt("base_url", `${message}. ${advice}`));
  }
}
function refuse(problem) {
  throw new SuiteError([problem]);
}
function isInCheckout(place) {
  const relative = path.relative(fs.realpathSync("."), realPathOf(path.resolve(place)));
  return !path.isAbsolute(relative) && !/(^|[\\/{,])(\.\.|\.git)([\\/},]|$)/i.test(relative);
}
function realPathOf(place) {
  if (fs.existsSync(place) || place === path.dirname(place)) return fs.realpathSync(place);
  return path.join(realPathOf(path.dirname(place)), path.basename(place));
}

// src/apps/action/deployment.ts
var NETLIFY_CONTEXT = /^netlify\/(.+)\/deploy-preview$/;
function fromGitHub(deployment, status) {
  const name = status.environment || deployment.environment || "unnamed";
  const isPreview = deployment.transient_environment || /\b(preview|review|pr-?\d+)\b/i.test(name);
  const isProduction = deployment.production_environment || /^production\b/i.test(name);
  return {
    name,
    state: status.state,
    outcome: outcomeOf(status.state),
    url: webAddress(status.environment_url),
    logUrl: webAddress(status.target_url),
    commit: deployment.sha,
    ref: deployment.ref,
    kind: isPreview ? "preview" : isProduction ? "production" : "other"
  };
}
function fromVercel(state, { url, environment = "preview", project, git }) {
  return {
    name: [environment, project?.name].filter(Boolean).join(" \u2013 "),
    state,
    outcome: outcomeOf(state),
    url: webAddress(url && !url.includes("://") ? `https://${url}` : url),
    commit: git?.sha,
    ref: git?.ref,
    kind: environment === "preview" || environment === "production" ? environment : "other"
  };
}
function isFromNetlify({ context: context2 }) {
  return NETLIFY_CONTEXT.test(context2);
}
function fromCommitStatus(status, commit) {
  const { context: context2, state } = status;
  const link2 = webAddress(status.target_url);
  const site = NETLIFY_CONTEXT.exec(context2)?.[1];
  if (!site) return { name: context2, state, outcome: outcomeOf(state), commit, kind: "other" };
  const isLog = link2 !== void 0 && new URL(link2).hostname === "app.netlify.com";
  const actual = isLog && state === "success" ? "canceled" : state;
  return {
    name: `Preview \u2013 ${site}`,
    state: actual,
    outcome: outcomeOf(actual),
    [isLog ? "logUrl" : "url"]: link2,
    commit,
    kind: "preview"
  };
}
function matchesEnvironment({ name }, filter) {
  if (!filter) return true;
  const partsOf = (text) => text.trim().split(/\s+[–—-]\s+/);
  const pattern = new RegExp(`^${partsOf(filter).join(" \u2013 ").split("*").map(escapeRegExp).join(".*")}$`, "i");
  return [partsOf(name).join(" \u2013 "), ...partsOf(name)].some((candidate) => pattern.test(candidate));
}
function outcomeOf(state) {
  if (["success", "ready", "promoted"].includes(state)) return "succeeded";
  return ["error", "failure", "failed", "canceled"].includes(state) ? "failed" : "neither";
}
function webAddress(text) {
  return text && isHttpUrl(text) ? text : void 0;
}

// src/apps/action/event.ts
var VERCEL_TYPE = "vercel.deployment.";
function readTrigger() {
  const { eventName, payload } = context;
  if (payload.deployment_status) {
    const deployment = fromGitHub(payload.deployment ?? {}, payload.deployment_status);
    return { deployment, source: "the deployment_status event" };
  }
  if (eventName === "repository_dispatch" && payload.action?.startsWith(VERCEL_TYPE)) {
    const deployment = fromVercel(payload.action.slice(VERCEL_TYPE.length), payload.client_payload ?? {});
    return { deployment, source: "Vercel's repository_dispatch event" };
  }
  if (eventName === "status") {
    const status = payload;
    const deployment = fromCommitStatus(status, payload.sha);
    return { deployment, source: "Netlify's status event", isForeignStatus: !isFromNetlify(status) };
  }
  const pullRequest = payload.pull_request;
  return { pullRequest, upstream: upstreamIn(payload), source: `the ${eventName} event` };
}
function upstreamIn({
  workflow_run,
  check_run,
  check_suite,
  repository
}) {
  const run = workflow_run ?? check_run?.check_suite ?? check_suite;
  if (!run) return void 0;
  const isFork = !run.head_branch || run.head_repository && run.head_repository.full_name !== repository?.full_name;
  return { commit: run.head_sha, ref: run.head_branch ?? void 0, kind: isFork ? "preview" : "other" };
}
function reasonToSkip({ deployment, isForeignStatus }, environment, hasBaseUrl) {
  if (!deployment) return void 0;
  const { name, state, outcome } = deployment;
  if (isForeignStatus && !hasBaseUrl) return `the status '${name}' is not a Netlify deploy preview`;
  if (outcome !== "succeeded") return `the state of the deployment '${name}' is ${state}`;
  return matchesEnvironment(deployment, environment) ? void 0 : `the deployment '${name}' does not match the environment input, '${environment}'`;
}

// src/apps/action/github.ts
function connector(env, signal2) {
  const own = { ...env, GITHUB_REPO: env.GITHUB_REPOSITORY || env.GITHUB_REPO };
  return (permission) => githubClient(githubSettings(own), signal2, permission);
}

// src/apps/action/inputs.ts
async function readInputs(env) {
  const isFiling = input("reports") !== void 0;
  const named = getMultilineInput(isFiling ? "reports" : "suite").filter(Boolean);
  const label = context.eventName === "issues" && named.length === 0 ? input("reproduce-label") ?? "reproduce" : void 0;
  const given = givenOptions();
  const allowsCode = isOn("allow-code") ?? false;
  const found = await findConfig(input("config"));
  const config = found && !allowsCode ? restricted(found, given) : found;
  const patterns = named.length > 0 ? named : config?.suites ?? [];
  if (patterns.length === 0 && !label) {
    throw new UsageError(
      `The suite input is empty; expected a file, folder or glob, such as tests/, or 'suites' in ${CONFIG_FILE}`
    );
  }
  const allowedOrigins = listOf(getMultilineInput("allow-origin"));
  const merged = withConfig(given, config, env);
  const shard = isFiling ? void 0 : merged.shard;
  const options = { ...merged, shard, fileIssues: shard ? "none" : merged.fileIssues ?? "github" };
  const settings = resolveSettings(label ? forBugReport(options, allowedOrigins) : options, {
    ...env,
    GITHUB_TOKEN: input("github-token") ?? env.GITHUB_TOKEN,
    ANTHROPIC_API_KEY: input("anthropic-api-key") ?? env.ANTHROPIC_API_KEY,
    GIT_DEFAULT_BRANCH: env.GIT_DEFAULT_BRANCH || context.payload.repository?.default_branch
  });
  return {
    patterns,
    isFiling,
    label,
    allowedOrigins,
    isShard: shard !== void 0,
    environment: input("environment"),
    waitMs: waitSeconds() * 1e3,
    hasBaseUrl: given.baseUrl !== void 0,
    hasHeaders: headerLines().length > 0,
    config,
    allowsCode,
    settings
  };
}
function givenOptions() {
  return {
    baseUrl: input("base-url"),
    fileIssues: input("file-issues"),
    fileOn: input("file-on"),
    scope: input("scope"),
    issueLabel: getMultilineInput("issue-label"),
    issueAssignee: getMultilineInput("issue-assignee"),
    dryRun: isOn("dry-run"),
    shard: input("shard"),
    out: input("out"),
    state: input("state"),
    timeout: input("timeout"),
    retries: input("retries"),
    model: input("model"),
    modelCalls: input("model-calls"),
    modelTimeout: input("model-timeout"),
    heal: isOff("no-heal"),
    traceparent: isOff("no-traceparent"),
    update: isOn("update"),
    updateScreenshots: isOn("update-screenshots"),
    prove: isOn("prove"),
    browser: getMultilineInput("browser"),
    workers: input("workers"),
    tag: getMultilineInput("tag"),
    excludeTag: getMultilineInput("exclude-tag"),
    case: getMultilineInput("case"),
    header: headerLines(),
    trace: isOn("trace"),
    video: isOn("video"),
    headed: isOn("headed")
  };
}
function headerLines() {
  const bypass = input("vercel-bypass-secret");
  const lines = [...getMultilineInput("headers"), ...getMultilineInput("header")].filter(Boolean);
  return bypass ? [...lines, `${VERCEL_BYPASS}: ${bypass}`] : lines;
}
function waitSeconds() {
  const text = input("wait-timeout") ?? "600";
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new UsageError(`wait-timeout is '${text}'; expected a number of seconds, such as 600`);
}
function input(name) {
  return getInput(name) || void 0;
}
function isOff(name) {
  return input(name) === void 0 ? void 0 : !isOn(name);
}
function isOn(name) {
  const value = input(name);
  if (value === void 0) return void 0;
  if (/^(true|false)$/i.test(value)) return value.toLowerCase() === "true";
  throw new UsageError(`${name} is '${value}'; expected true or false`);
}

// src/report/markdown-text.ts
function line(...content) {
  return renderMarkdown([paragraph(...content)], Number.POSITIVE_INFINITY);
}
function cell(text) {
  return line(text.replaceAll("|", "\u2223"));
}

// src/report/markdown-failure.ts
var STATUS_ICONS = { passed: "\u2705", failed: "\u274C", broken: "\u26A0\uFE0F", skipped: "\u23ED\uFE0F" };
function failureSection(failing, characters, isFull) {
  const { suite, result, failure } = failing;
  const { source, diagnosis, request } = failure;
  const row = (name, text, as) => text ? [fact(name, as ? as(clip(text, characters)) : clip(text, characters))] : [];
  const byModel = diagnosis?.model ? `, by the model ${diagnosis.model}` : "";
  const frame = diagnosis?.frame;
  const facts = [
    ...row(source.kind === "step" ? "Step" : "Check", withUser(source)),
    ...(source.inner ?? []).map((inner) => fact("Inside", clip(inner.text, characters), " ", code(placeOf(inner)))),
    ...row("Met in", describeCases(failing)),
    ...row("Expected", failure.expected, code),
    ...row("Observed", failure.observed, code),
    ...row("Hint", failure.hint),
    ...row("Retry", describeRetry(failure)),
    ...row("Page", isFull && failure.page_url, code),
    ...row("Request", request && describeRequest(request), code),
    ...row("Sent by", otherSender(result, failure)),
    ...row("Logs", describeLogs(failure)),
    ...row("Server", diagnosis?.server_error, code),
    ...row("Thrown at", frame && `${frame.file}:${frame.line}`, code),
    ...row(`Cause${byModel}`, diagnosis?.suspected_cause),
    ...row(`Fix${byModel}`, isFull && diagnosis?.suggested_fix),
    ...failure.issues.map(issueFact),
    ...row("Not filed", failure.not_filed?.replaceAll("_", " "))
  ];
  const evidence = isFull && diagnosis?.evidence.length ? [preformatted(diagnosis.evidence.join("\n"))] : [];
  return [
    `### ${titleOf(failing, characters)}`,
    [...labelsOf(failing), line(code(`${suite.file}:${source.line}`))].join(" \xB7 "),
    `${renderMarkdown([bullets(facts), ...evidence], Number.POSITIVE_INFINITY)}

`
  ].join("\n\n");
}
function failureLine(failing, characters) {
  const { failure } = failing;
  const parts = [
    titleOf(failing, characters),
    ...labelsOf(failing),
    line(code(clip(failure.diagnosis?.server_error ?? failure.observed, characters))),
    ...failure.issues.flatMap(({ url }) => url ? [line(link(url))] : [])
  ];
  return `- ${parts.join(" \xB7 ")}
`;
}
function isKnownOnDefaultBranch({ issues }) {
  if (issues.some((issue) => issue.known_on_default_branch)) return true;
  return issues.some(({ action }) => action !== "error") ? false : void 0;
}
function titleOf(failing, characters) {
  const suite = failing.failure.source.hook ? `${failing.suite.name} \u203A ` : "";
  return `${STATUS_ICONS[statusOf(failing)]} ${line(clip(suite + ownerOf(failing), characters))}`;
}
function labelsOf(failing) {
  const { result, failure } = failing;
  const browsers = describeBrowsers(failing);
  const isKnown = isKnownOnDefaultBranch(failure);
  return [
    ...isKnown === void 0 ? [] : [line(strong(isKnown ? "Already known on the default branch" : "New"))],
    ...browsers ? [`In ${browsers}`] : [],
    ...result.quarantine ? [line(`Quarantined: ${clip(result.quarantine, 100)}`)] : []
  ];
}
function issueFact({ tracker, action, url, reason }) {
  const done = { opened: "opened", commented: "reproduced again", reopened: "reopened", error: "could not be filed" };
  const note = action === "skipped" ? reason ?? "left alone" : done[action];
  return url ? fact("Issue", link(url), ` (${note})`) : fact(`Issue (${tracker})`, note);
}

// src/report/markdown.ts
var JOB_SUMMARY_BYTES = 1024 * 1024;
var MOST_ADDRESSES = 5;
var CUT_NOTE = "\n_The rest did not fit here. It is all in the run's report._\n";
var DETAIL_LEVELS = [
  { failures: "full", characters: 1e3, listsCases: true },
  { failures: "full", characters: 1e3, listsCases: false },
  { failures: "short", characters: 200, listsCases: false },
  { failures: "line", characters: 100, listsCases: false }
];
function markdownSummary(report, { bytes = JOB_SUMMARY_BYTES, listsCases = true } = {}) {
  let blocks = [];
  for (const level of DETAIL_LEVELS.filter((one) => listsCases || !one.listsCases)) {
    blocks = blocksOf(report, level);
    if (Buffer.byteLength(blocks.join("")) <= bytes) return blocks.join("");
  }
  let bytesLeft = bytes - CUT_NOTE.length;
  const firstCut = blocks.findIndex((block) => {
    bytesLeft -= Buffer.byteLength(block);
    return bytesLeft < 0;
  });
  return blocks.slice(0, firstCut).join("") + CUT_NOTE;
}
function productName(report) {
  const details = [report.run.scope, separateBrowsers(report)].filter(Boolean).join(", ");
  return details ? `Tracewire (${details})` : "Tracewire";
}
function separateBrowsers(report) {
  const browsers = browsersIn(report);
  return browsers.includes("chromium") ? "" : browsers.join(", ");
}
function countsOf(report) {
  const { totals, run } = report;
  const counts = Object.entries({ ...totals, weak: weakCases(report).length }).flatMap(
    ([name, count]) => count > 0 ? [`${count} ${name}`] : []
  );
  const missing = run.missing_shards?.length ? [`${plural(run.missing_shards.length, "shard")} missing`] : [];
  const quarantined = casesOf(report).filter(({ result }) => result.quarantine && result.failures.length > 0).length;
  return ([...counts, ...missing].join(", ") || "no cases") + (quarantined > 0 ? ` (${quarantined} in quarantine)` : "");
}
function blocksOf(report, { failures, characters, listsCases }) {
  const describe2 = (failing) => failures === "line" ? failureLine(failing, characters) : failureSection(failing, characters, failures === "full");
  return [
    `## ${line(`${productName(report)}: ${countsOf(report)}`)}

`,
    `${whatWasTested(report)}

`,
    ...report.run.interrupted ? ["The run was interrupted, and nothing was filed.\n\n"] : [],
    ...failingIn(report).map(describe2),
    "\n",
    ...otherWarnings(report).map((warning) => `> \u26A0\uFE0F ${line(clip(warning, Math.max(characters, 300)))}

`),
    ...notices(report, characters),
    ...listsCases ? report.suites.flatMap(suiteTable) : []
  ];
}
function whatWasTested({ run, suites }) {
  const addresses = [...new Set(suites.flatMap(({ base_url }) => base_url ?? []))];
  const shown = addresses.slice(0, MOST_ADDRESSES).map((url) => line(url.length > 500 ? code(url) : link(url)));
  if (addresses.length > shown.length) shown.push(`${addresses.length - shown.length} more`);
  const source = run.url_source ? `, ${line(`from ${run.url_source}`)}` : "";
  const browsers = browsersIn({ suites });
  const runLink = run.url ? link(run.url) : "";
  return [
    shown.length > 0 && `Tested ${shown.join(", ")}${source}`,
    !isOnlyChromium(browsers) && `In ${browsers.join(", ")}`,
    run.commit && line("Commit ", code(run.commit.slice(0, 7))),
    typeof runLink === "object" && line({ ...runLink, text: "The run and its report" })
  ].filter(Boolean).join(" \xB7 ");
}
function failingIn(report) {
  const rank = ({ result, failure }) => result.quarantine ? 2 : Number(isKnownOnDefaultBranch(failure) ?? false);
  return distinctFailures(report).sort((a, b) => rank(a) - rank(b));
}
function notices(report, characters) {
  const item = (icon, name, ...content) => `${icon} ${line(strong(`${name}:`), " ", ...content)}

`;
  const hasSeveral = browsersIn(report).length > 1;
  const where = (results) => hasSeveral ? ` (${browsersOf(results).join(", ")})` : "";
  return [
    ...weakCases(report).map(
      ({ suite, result, proof }) => item(
        "\u26A0\uFE0F",
        "Weak",
        code(`${suite.file}:${proof.step.line}`),
        ` ${clip(result.title, characters)} still passes when ${clip(describeWrite(proof), characters)} fails.`,
        ...(proof.suggestion ?? []).flatMap((step, index) => [
          index === 0 ? " To catch that, add " : " and then ",
          code(step)
        ]),
        proof.suggestion ? "." : "",
        proof.reason ? ` ${clip(proof.reason, characters)}` : ""
      )
    ),
    ...report.suites.flatMap(({ cases }) => byCase(cases.filter(({ flaky }) => flaky))).map((results) => item("\u{1F501}", "Passed only on a retry", clip(results[0].title, characters), where(results))),
    ...healsOf(report).map(
      (heal) => item(
        "\u{1FA79}",
        "Healed",
        code(`${heal.file}:${heal.step.line}`),
        ` ${clip(describeHealedStep(heal).join(". "), characters)}`
      )
    ),
    ...(report.closed_issues ?? []).map(
      ({ url, dry_run }) => item("\u2705", "Passing again", dry_run ? "would close " : "closed ", link(url))
    )
  ];
}
function suiteTable(suite) {
  const browsers = browsersOf(suite.cases);
  const columns = browsers.length > 1 ? browsers : ["Result"];
  const rows = byCase(suite.cases).map((results) => {
    const cells = browsers.map((browser) => resultCell(results.find((result) => browserOf(result) === browser)));
    const longest = Math.max(...results.map(({ duration_ms }) => duration_ms));
    return `| ${cell(results[0].title)} | ${cells.join(" | ")} | ${(longest / 1e3).toFixed(1)} s |
`;
  });
  const head = `| Case | ${columns.join(" | ")} | Time |
|---|${"---|".repeat(columns.length)}--:|
`;
  return [`### ${line(suite.name)}

${head}`, ...rows, "\n"];
}
function resultCell(result) {
  if (!result) return "not run";
  const status = `${STATUS_ICONS[result.status]} ${result.flaky ? "passed on a retry" : result.status}`;
  return `${status}${result.weak ? ", but weak" : ""}${result.skip_reason ? `: ${cell(result.skip_reason)}` : ""}`;
}
function byCase(results) {
  const groups = /* @__PURE__ */ new Map();
  for (const result of results) groups.set(result.id, [result, ...groups.get(result.id) ?? []]);
  return [...groups.values()];
}

// src/apps/action/outputs.ts
var NEW_BASELINES = "> \u{1F4F7} Baselines are missing or differ. This runner's pictures are in the folder `baselines` of the job's artifact. To accept them, copy what that folder holds into your checkout, and commit it.\n\n";
function setOutputs({ report, reportPath }) {
  for (const [name, count] of Object.entries(report.totals)) setOutput(name, count);
  const issues = distinctFailures(report).map(({ failure }) => failure).flatMap(({ fingerprint, issues: issues2 }) => issues2.map((issue) => ({ fingerprint, ...issue })));
  setOutput("issues", issues);
  setOutput("report", reportPath);
  setOutput("url", report.suites.findLast(({ base_url }) => base_url)?.base_url ?? "");
}
async function writeSummary(report) {
  try {
    await summary.addRaw(
      candidatesOf(report).length > 0 ? NEW_BASELINES + markdownSummary(report, { bytes: 1e6 }) : markdownSummary(report)
    ).write();
  } catch (error) {
    warn(`The job summary was not written: ${messageOf(error)}`);
  }
}

// src/apps/action/proxy.ts
var import_undici = __toESM(require_undici(), 1);
function useRunnersProxy() {
  (0, import_undici.setGlobalDispatcher)(
    new import_undici.Agent({
      factory: (origin, options) => new HttpClient().getAgentDispatcher(String(origin)) ?? new import_undici.Pool(origin, options)
    })
  );
}

// src/apps/action/annotations.ts
var LONGEST_TITLE = 255;
var LONGEST_MESSAGE = 4096;
var LONGEST_LINE = 600;
function annotationsOf(report) {
  const all = /* @__PURE__ */ new Map();
  function add(level, path2, line2, title, text) {
    const lines = visible(text).split("\n").map((one) => clip(one, LONGEST_LINE));
    const message = clip(lines.join("\n").trim() || title, LONGEST_MESSAGE);
    const key = JSON.stringify([path2, line2, message]);
    const place = { path: path2, start_line: line2, end_line: line2 };
    if (!all.has(key) || level === "failure" && all.get(key)?.annotation_level !== level)
      all.set(key, { annotation_level: level, ...place, title: clip(oneLine(title), LONGEST_TITLE), message });
  }
  function addFailure(level, entry, verdict) {
    const { file } = entry.suite;
    const { line: line2, text, inner } = entry.failure.source;
    const browsers = describeBrowsers(entry);
    const title = `${ownerOf(entry)} (${verdict}${browsers ? ` in ${browsers}` : ""})`;
    add(level, file, line2, title, explain(entry));
    const last = inner?.at(-1);
    if (!last) return;
    const source = { ...entry.failure.source, text: last.text, inner: void 0 };
    const atLast = explain({ ...entry, failure: { ...entry.failure, source } });
    add(level, last.file, last.line, title, `${describeCaller({ file, line: line2, text })}
${atLast}`);
  }
  for (const entry of distinctFailures(report)) {
    const { quarantine } = entry.result;
    const level = quarantine ? "warning" : "failure";
    addFailure(level, entry, quarantine ? "quarantined" : statusOf(entry));
    const { frame, server_error } = entry.failure.diagnosis ?? {};
    if (frame?.in_checkout && server_error)
      add(level, frame.file, frame.line, `Behind \u201C${ownerOf(entry)}\u201D`, server_error);
  }
  for (const entry of distinctFailures(report, "flaky_failures")) addFailure("warning", entry, "flaky");
  for (const heal of healsOf(report))
    add("notice", heal.file, heal.step.line, "Healed step", describeHealedStep(heal).join("\n"));
  return [...all.values()];
}
function explain(entry) {
  const cases = describeCases(entry);
  const browsers = describeBrowsers(entry);
  const issues = entry.failure.issues.flatMap(({ url }) => url ? [`Issue: ${url}`] : []);
  return [
    describeFailure(entry.failure),
    ...browsers ? [`Failed in: ${browsers}`] : [],
    ...cases ? [`Met in: ${cases}`] : [],
    ...issues
  ].join("\n");
}

// src/apps/action/check-run.ts
import { randomUUID } from "node:crypto";
var ANNOTATIONS_PER_REQUEST = 50;
var MOST_SUMMARY_BYTES = 65535;
async function createCheckRun({ octokit, repository }, report, commit, annotations) {
  const { checks } = octokit.rest;
  const name = productName(report);
  const text = { title: countsOf(report), summary: markdownSummary(report, { bytes: MOST_SUMMARY_BYTES }) };
  const outputFrom = (first) => ({
    ...text,
    annotations: annotations.slice(first, first + ANNOTATIONS_PER_REQUEST)
  });
  const external_id = randomUUID();
  const { id } = await checks.create({
    ...repository,
    name,
    head_sha: commit,
    external_id,
    details_url: report.run.url ?? void 0,
    status: "completed",
    conclusion: exitCodeOf(report) === 0 ? "success" : "failure",
    output: outputFrom(0)
  }).then(
    ({ data }) => data,
    async (error) => {
      if (!(error instanceof UncertainWrite)) throw error;
      const { data } = await checks.listForRef({ ...repository, ref: commit, check_name: name, filter: "all" });
      return data.check_runs.find((run) => run.external_id === external_id) ?? Promise.reject(error);
    }
  );
  const checkRun = { ...repository, check_run_id: id };
  for (let sent = ANNOTATIONS_PER_REQUEST; sent < annotations.length; sent += ANNOTATIONS_PER_REQUEST) {
    try {
      await checks.update({ ...checkRun, output: outputFrom(sent), request: { fetch: fetchWithoutRepeats() } });
    } catch (error) {
      const held = await checks.get(checkRun).catch(() => void 0);
      if (held && held.data.output.annotations_count > sent) continue;
      warn(`The check run has only ${sent} of ${annotations.length} annotations: ${messageOf(error)}`);
      return annotations.slice(sent);
    }
  }
  return [];
}
function fetchWithoutRepeats() {
  let mayHaveArrived = false;
  return async (...request) => {
    if (mayHaveArrived) throw new Error("the update was not confirmed");
    mayHaveArrived = true;
    const response = await fetch(...request);
    mayHaveArrived = response.status < 400 || response.status >= 500;
    return response;
  };
}

// src/apps/action/comment.ts
var MOST_BYTES = 65536;
var MARKER = /^<!-- tracewire:pull-request (\S+) -->/;
async function updateComment(client, report, number) {
  const { issues } = client.octokit.rest;
  const { repository } = client;
  const ours = versionOf(report);
  let posted = await listOwn(client, number, ours);
  if (posted.length === 0) {
    const uncertainWrite = await issues.createComment({ ...repository, issue_number: number, body: ours.body }).then(
      () => void 0,
      (error) => error instanceof UncertainWrite ? error : Promise.reject(error)
    );
    await client.waitToWrite();
    posted = await listOwn(client, number, ours);
    if (uncertainWrite && posted.length === 0) throw uncertainWrite;
  }
  const [kept, ...duplicates] = posted;
  if (!kept) return;
  let newest = ours;
  for (const other of posted) if (await isNewer(other, newest, client, number)) newest = other;
  if (kept.body !== newest.body) await issues.updateComment({ ...repository, comment_id: kept.id, body: newest.body });
  for (const { id } of duplicates) await issues.deleteComment({ ...repository, comment_id: id }).catch(unless(404));
}
function versionOf(report) {
  const { run } = report;
  const facts = { scope: run.scope ?? "", commit: run.commit ?? "" };
  const browsers = separateBrowsers(report);
  const marker = `<!-- tracewire:pull-request ${new URLSearchParams({ ...facts, started: run.started_at, ...browsers && { browsers } })} -->
`;
  const body = marker + markdownSummary(report, { bytes: MOST_BYTES - marker.length, listsCases: false });
  return { ...facts, browsers, body, startedAt: Date.parse(run.started_at) };
}
async function listOwn(client, number, { scope, browsers }) {
  const { octokit, repository } = client;
  const all = await octokit.paginate(octokit.rest.issues.listComments, {
    ...repository,
    issue_number: number,
    per_page: 100
  });
  const marked = all.flatMap(({ id, body = "", user }) => {
    const facts = new URLSearchParams(MARKER.exec(body)?.[1]);
    if (facts.get("scope") !== scope || (facts.get("browsers") ?? "") !== browsers) return [];
    const [commit, startedAt] = [facts.get("commit") ?? "", Date.parse(facts.get("started") ?? "")];
    return [{ id, body, scope, browsers, commit, startedAt, author: user?.login }];
  });
  const self = marked.length > 0 && await ownLogin(client);
  return marked.filter(({ author }) => author === self).sort((a, b) => a.id - b.id);
}
async function ownLogin({ octokit }) {
  try {
    return (await octokit.rest.users.getAuthenticated()).data.login;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  const answer = await octokit.graphql("{ viewer { login } }").catch(() => void 0);
  return `${(answer?.viewer?.login ?? "github-actions").replace(/\[bot\]$/, "")}[bot]`;
}
async function isNewer(one, other, client, number) {
  if (one.commit !== other.commit) {
    const { data } = await client.octokit.rest.pulls.get({ ...client.repository, pull_number: number });
    if (data.head.sha === one.commit || data.head.sha === other.commit) return data.head.sha === one.commit;
    const relation = await githubHistory(client).relation(one.commit, other.commit).catch(unless(403, 404));
    if (relation === "contains" || relation === "before") return relation === "contains";
  }
  return one.startedAt > other.startedAt;
}

// src/apps/action/publish.ts
async function publish(report, revision, connect, isDryRun) {
  const { commit, pull_request: number } = revision;
  const mayWrite = !isDryRun && !report.run.interrupted;
  let unshown = annotationsOf(report);
  if (isDryRun) say("Dry run: no check run and no comment");
  if (mayWrite && commit) {
    try {
      unshown = await createCheckRun(connect("checks: write"), report, commit, unshown);
    } catch (error) {
      warn(`No check run was made, so any annotations are on this job: ${messageOf(error)}`);
    }
  }
  if (mayWrite && number) {
    try {
      await updateComment(connect("pull-requests: write"), report, number);
    } catch (error) {
      warn(`The comment on the pull request was not updated: ${messageOf(error)}`);
    }
  }
  for (const warning of report.warnings) warn(warning);
  for (const annotation of unshown) annotate(annotation);
}

// src/apps/action/revision.ts
async function findRevision(trigger, settings, connect) {
  const { env } = settings;
  const found = await revisionOf(trigger, settings, connect);
  return { ...found, commit: env.GIT_SHA || found.commit, branch: env.GIT_BRANCH || found.branch };
}
async function revisionOfReports(run, trigger, settings, connect) {
  if (run.pull_request) return run;
  const own = await findRevision(trigger, settings, connect);
  const isOfMergeCommit = trigger.pullRequest && run.commit === settings.ci.commit;
  return run.commit === own.commit || isOfMergeCommit ? own : run;
}
async function revisionOf(trigger, settings, connect) {
  const { pullRequest } = trigger;
  const { ci } = settings;
  if (pullRequest) return ofPullRequest(pullRequest, pullRequest.head.sha, settings);
  const upstream = trigger.deployment ?? trigger.upstream;
  if (upstream?.kind === "preview" && !upstream.commit) return { commit: null, branch: null };
  const commit = upstream?.commit ?? ci.commit;
  if (!commit || !upstream && isDefaultBranch(ci.branch, ci.default_branch)) return { commit, branch: ci.branch };
  const branch = branchIn(upstream ? upstream.ref : ci.branch, commit);
  const hints = { commit, branch, kind: upstream?.kind ?? "other" };
  const pull = await findPullRequest(hints, connect).catch((error) => {
    warn(`Could not look for the commit's pull request: ${messageOf(error)}`);
  });
  if (pull) return ofPullRequest(pull, commit, settings);
  return { commit, branch: await findBranch(hints, ci.default_branch, connect).catch(() => null) };
}
function ofPullRequest({ number, state, head }, commit, { ci, env }) {
  const name = head.ref ?? ci.branch;
  const isFork = head.repo ? head.repo.full_name !== env.GITHUB_REPOSITORY : isDefaultBranch(name, ci.default_branch);
  const branch = isFork ? head.label ?? `fork:${name}` : name;
  return { commit, branch, pull_request: state === "closed" ? void 0 : number };
}
function branchIn(ref, commit) {
  const name = ref?.replace(/^refs\/heads\//, "");
  const isCommit = name && name.length >= 7 && commit.startsWith(name);
  return !name || isCommit || name.startsWith("refs/") ? void 0 : name;
}
async function findPullRequest({ commit, branch, kind }, connect) {
  if (kind === "production") return void 0;
  const { octokit, repository } = connect("pull-requests: read");
  const fits = ({ head }) => !branch || head.ref === branch;
  const isHead = (pull) => fits(pull) && pull.head.sha === commit;
  const containing = await octokit.paginate(octokit.rest.repos.listPullRequestsAssociatedWithCommit, {
    ...repository,
    commit_sha: commit,
    per_page: 100
  }).catch(unless(404, 422)) ?? [];
  const open = containing.filter(({ state }) => state === "open");
  const found = open.find(isHead) ?? open.find(fits);
  if (found) return found;
  const { data: recent } = await octokit.rest.pulls.list({
    ...repository,
    sort: "updated",
    direction: "desc",
    per_page: 100
  });
  return recent.find(isHead) ?? (kind === "preview" ? containing.find(isHead) : void 0);
}
async function findBranch({ commit, branch, kind }, defaultBranch, connect) {
  if (branch && (kind !== "preview" || !isDefaultBranch(branch, defaultBranch))) return branch;
  const client = connect("contents: read");
  const claimed = branch ?? (kind === "preview" ? void 0 : defaultBranch);
  if (claimed) {
    const relation = await githubHistory(client).relation(claimed, commit).catch(() => void 0);
    if (relation === "contains" || relation === void 0 && kind === "production") return claimed;
  }
  const { data } = await client.octokit.rest.repos.listBranchesForHeadCommit({
    ...client.repository,
    commit_sha: commit
  });
  return data.find(({ name }) => !isDefaultBranch(name, defaultBranch))?.name ?? null;
}

// src/apps/action/poll.ts
import { setTimeout as sleep } from "node:timers/promises";
var FIRST_PAUSE_MS = 500;
var LONGEST_PAUSE_MS = 15e3;
async function poll(check, deadline, signal2) {
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS)) {
    const found = await check();
    signal2.throwIfAborted();
    const left = deadline - Date.now();
    if (found !== void 0 || left <= 0) return found;
    await sleep(Math.min(pause, left), void 0, { signal: signal2 });
  }
}

// src/apps/action/await-answer.ts
var MOST_REDIRECTS = 5;
var REQUEST_TIMEOUT_MS = { least: 2e3, most: 3e4 };
async function awaitAnswer(url, headers, deadline, signal2) {
  let problem;
  const tryOnce = async () => {
    const timeoutMs = Math.min(Math.max(deadline - Date.now(), REQUEST_TIMEOUT_MS.least), REQUEST_TIMEOUT_MS.most);
    try {
      const status = await statusOf2(url, headers, AbortSignal.any([signal2, AbortSignal.timeout(Math.ceil(timeoutMs))]));
      problem = isGatewayError(status) ? `status ${status}` : void 0;
    } catch (error) {
      problem = messageOf(error.cause ?? error) || "no connection";
    }
    return problem === void 0 || void 0;
  };
  await poll(tryOnce, deadline, signal2);
  return problem;
}
async function statusOf2(url, given, signal2) {
  let address = new URL(url);
  const headers = new Headers(given);
  if (address.username && !headers.has("authorization")) {
    const credentials = decodeURIComponent(`${address.username}:${address.password}`);
    headers.set("authorization", `Basic ${Buffer.from(credentials).toString("base64")}`);
  }
  for (let redirects = 0; ; redirects++) {
    const bare = address.origin + address.pathname + address.search;
    const response = await fetch(bare, { headers, redirect: "manual", signal: signal2 });
    await response.body?.cancel();
    const location = response.status >= 300 && response.status < 400 ? response.headers.get("location") : null;
    const next = location && URL.canParse(location, bare) ? new URL(location, bare) : void 0;
    if (next?.origin !== address.origin || redirects === MOST_REDIRECTS) return response.status;
    address = next;
  }
}
function isGatewayError(status) {
  return status >= 502 && status <= 504 || status >= 520 && status <= 530;
}

// src/apps/action/await-deployment.ts
var UNDER_WAY = ["pending", "queued", "in_progress"];
async function awaitDeployment(wait, connect) {
  const { commit, environment, deadline, signal: signal2 } = wait;
  const deployments = connect("deployments: read");
  const statuses = connect("statuses: read");
  const sources = /* @__PURE__ */ new Set([() => listDeployments(deployments, commit), () => listNetlifyPreviews(statuses, commit)]);
  const refusals = [];
  let lastSeen = "";
  async function check() {
    const seen = [];
    for (const source of sources) {
      try {
        seen.push(...await source());
      } catch (error) {
        lastSeen = messageOf(error);
        if (!isPermanent(error)) return void 0;
        sources.delete(source);
        refusals.push(lastSeen);
        if (sources.size === 0) throw new NoPreview(`Could not look for the deployment: ${refusals.join(". ")}`);
        warn(`Some deployments cannot be seen: ${lastSeen}`);
      }
    }
    lastSeen = [seen.length > 0 ? `Seen: ${seen.map(describe).join(", ")}` : "It has none", ...refusals].join(". ");
    return choose(
      seen.filter((deployment) => matchesEnvironment(deployment, environment)),
      wait
    );
  }
  const found = await poll(check, deadline, signal2);
  if (found) return found;
  const wanted = environment ? ` that matches '${environment}'` : "";
  throw new NoPreview(
    `No deployment of ${commit.slice(0, 7)}${wanted} was ready within wait-timeout, so nothing was tested. ${lastSeen}`
  );
}
function choose(candidates, { runUrl }) {
  const failed = candidates.find(({ outcome }) => outcome === "failed");
  if (failed) {
    const log = failed.logUrl ? ` Its log: ${failed.logUrl}` : "";
    throw new NoPreview(`The deployment ${describe(failed)} did not succeed, so nothing was tested.${log}`);
  }
  const live = candidates.filter((one) => one.outcome === "succeeded" && one.url !== void 0);
  if (new Set(live.map(({ url }) => url)).size > 1) {
    const names = live.map(({ name }) => `'${name}'`).join(", ");
    throw new UsageError(`This commit has several deployments: ${names}. Name one in the environment input`);
  }
  const isAwaited = ({ state, logUrl }) => UNDER_WAY.includes(state) && !(runUrl && logUrl?.startsWith(`${runUrl}/`));
  return candidates.some(isAwaited) ? void 0 : live[0];
}
async function listDeployments({ octokit, repository }, commit) {
  const { repos } = octokit.rest;
  const all = await octokit.paginate(repos.listDeployments, { ...repository, sha: commit, per_page: 100 });
  const newest = new Map(all.sort((a, b) => a.id - b.id).map((deployment) => [deployment.environment, deployment]));
  const found = [];
  for (const deployment of newest.values()) {
    const { data } = await repos.listDeploymentStatuses({ ...repository, deployment_id: deployment.id, per_page: 100 });
    found.push(fromGitHub(deployment, data.sort((a, b) => b.id - a.id)[0] ?? { state: "pending" }));
  }
  return found;
}
async function listNetlifyPreviews({ octokit, repository }, commit) {
  const { data } = await octokit.rest.repos.getCombinedStatusForRef({ ...repository, ref: commit, per_page: 100 });
  return data.statuses.filter(isFromNetlify).map((status) => fromCommitStatus(status, commit));
}
function isPermanent(error) {
  return error instanceof Refusal && error.httpStatus !== 429 && !/rate limit/i.test(error.message);
}
function describe({ name, state, outcome, url }) {
  return `'${name}' (${state}${outcome === "succeeded" && !url ? ", but with no address" : ""})`;
}

// src/apps/action/target.ts
var BRIEF_WAIT_MS = 1e4;
async function findTarget(inputs, trigger, connect, signal2) {
  const { patterns, settings, waitMs, hasBaseUrl, config } = inputs;
  const deadline = Date.now() + waitMs;
  const preview = hasBaseUrl ? void 0 : await findPreview(inputs, trigger, connect, deadline, signal2);
  if (config && !preview && !hasBaseUrl && !inputs.allowsCode) refuseApp(config, inputs.hasHeaders);
  const url = preview?.url ?? settings.baseUrl;
  const webServer = preview ? void 0 : settings.webServer;
  const source = preview?.source ?? sourceOf(inputs);
  const suites = await loadSuites(patterns, { ...settings, baseUrl: url });
  const redactor = new Redactor();
  for (const secret of [...settings.secrets, ...suites.flatMap(({ secrets }) => secrets)]) redactor.add(secret);
  const answerBy = preview ? deadline : Math.min(deadline, Date.now() + BRIEF_WAIT_MS);
  for (const [address, { origins }] of new Map(suites.map((suite) => [suite.baseUrl, suite]))) {
    if (!address) continue;
    say(redactor.text(`Testing ${address}, from ${source}`));
    if (webServer) continue;
    const { headers = {} } = origins.find(({ origin }) => origin === new URL(address).origin) ?? {};
    const trouble = await awaitAnswer(address, headers, answerBy, signal2);
    if (trouble && preview) {
      throw new NoPreview(
        redactor.text(`${address} did not answer within wait-timeout (${trouble}), so nothing was tested`)
      );
    }
  }
  return { suites, url, source, webServer };
}
function sourceOf({ hasBaseUrl, settings }) {
  if (hasBaseUrl) return "the base-url input";
  if (settings.webServer) return "the config file's web_server";
  return settings.baseUrl ? "the config file's base_url" : "the suite's base_url";
}
async function findPreview({ patterns, settings, environment }, { deployment, pullRequest, source }, connect, deadline, signal2) {
  if (deployment) {
    if (deployment.url) return { url: deployment.url, source: `${source} of '${deployment.name}'` };
    throw new UsageError(
      `The deployment '${deployment.name}' succeeded, but ${source} gives no address for it, and a link to its log is none. Set base-url, or name the deployment to test in the environment input`
    );
  }
  if (!pullRequest) return void 0;
  const asWritten = await loadSuites(patterns, { ...settings, headers: {}, checkOnly: true });
  if (!environment && asWritten.every(({ baseUrl }) => baseUrl)) return void 0;
  await loadSuites(patterns, { ...settings, baseUrl: "https://preview.invalid" });
  const commit = pullRequest.head.sha;
  say(`Waiting for a deployment of ${commit.slice(0, 7)}`);
  const found = await awaitDeployment({ commit, environment, deadline, runUrl: settings.ci.url, signal: signal2 }, connect);
  return { url: found.url, source: `the deployment '${found.name}' of the pull request's head commit` };
}

// src/apps/action/main.ts
async function ensureBrowsers({ env, browsers }) {
  for (const name of browsers)
    if (!await findBrowser(env, name))
      await group(
        `This runner has no ${BROWSERS[name].programs}: downloading one`,
        () => installBrowser(env, name)
      );
}
async function runTests(inputs, trigger, connect, controls) {
  if (inputs.config && !inputs.allowsCode) refusePlugins(inputs.config);
  const settings = { ...inputs.settings, plugins: await pluginsOf(inputs.config) };
  const { suites, url, source, webServer } = await findTarget(
    { ...inputs, settings },
    trigger,
    connect,
    controls.signal
  );
  const ci = { ...settings.ci, ...await findRevision(trigger, settings, connect), url_source: source };
  await ensureBrowsers(settings);
  return runPipeline(suites, { ...settings, baseUrl: url, webServer, ci }, controls);
}
async function main(env, signal2) {
  const inputs = await readInputs(env);
  const { patterns, isFiling, isShard, environment, settings } = inputs;
  for (const secret of secretsInHeaders(settings.headers)) setSecret(secret);
  const trigger = readTrigger();
  const reason = reasonToSkip(trigger, environment, inputs.hasBaseUrl);
  if (reason) {
    say(`Nothing to test: ${reason}`);
    return 0;
  }
  useRunnersProxy();
  const connect = connector(settings.env, signal2);
  if (inputs.label) {
    const { config, allowsCode, hasBaseUrl, hasHeaders } = inputs;
    if (config && !allowsCode && !hasBaseUrl && settings.baseUrl) refuseApp(config, hasHeaders);
    await ensureBrowsers(settings);
    await (await import("./chunks/reproduce-NOZSXGTQ.js")).reproduceIssue(inputs, connect, signal2);
    return 0;
  }
  const { onProgress, summarize } = terminal((text) => process.stdout.write(text), {
    color: !env.NO_COLOR,
    namesBrowser: settings.browsers.length > 1
  });
  const outcome = await (isFiling ? filePipeline(patterns, settings, signal2) : runTests(inputs, trigger, connect, { onProgress, signal: signal2 }));
  try {
    setOutputs(outcome);
  } catch (error) {
    warn(`The outputs were not set: ${messageOf(error)}`);
  }
  await writeSummary(outcome.report);
  const { run } = outcome.report;
  try {
    const revision = isFiling ? await revisionOfReports(run, trigger, settings, connect) : run;
    if (!isShard) await publish(outcome.report, revision, connect, settings.filing.dryRun);
  } finally {
    summarize(outcome);
  }
  return outcome.exitCode;
}
catchStrayErrors(annotateError);
var signal = abortOnSignals();
try {
  process.exitCode = await main(process.env, signal);
} catch (error) {
  if (!signal.aborted) annotateError(error);
  process.exitCode = signal.aborted ? 130 : error instanceof UsageError ? 3 : 2;
}
exitDespitePlugins();
