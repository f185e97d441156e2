import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  bullets,
  clip,
  code,
  heading,
  latestFirst,
  link,
  numbered,
  paragraph,
  preformatted,
  strong
} from "./chunk-6NAZVE7I.js";

// src/issues/describe.ts
var MOST_BROWSER_ERRORS = 5;
var MOST_BRANCHES_NAMED = 5;
function describeFailures(findings, run) {
  const [first] = findings;
  const { suite, result, failure } = first;
  const others = findings.length > 1 ? ` (and ${findings.length - 1} more)` : "";
  const confirmation = failure.confirmed ? "A retry did not pass either." : "No retry has confirmed it.";
  return {
    title: `${clip(suite.name, 40)} \u203A ${clip(result.title, 90)}: \u201C${clip(failure.source.text, 80)}\u201D failed${others}`,
    blocks: [
      paragraph(strong(result.title), ` failed in the suite ${suite.name}. ${confirmation}`),
      bullets([
        fact("Severity", result.severity),
        ...runFacts(run),
        fact("Test", code(`${suite.file}:${failure.source.line}`)),
        ...result.evidence?.screenshot ? [fact("Screenshot", code(result.evidence.screenshot), " beside the run's report")] : [],
        ...findings.map((finding) => fact("Fingerprint", code(finding.failure.fingerprint)))
      ]),
      heading("What failed"),
      ...findings.flatMap((finding) => whatFailed(finding.failure)),
      heading("What worked"),
      whatWorked(first),
      heading("Steps to reproduce"),
      ...stepsToReproduce(findings),
      ...suspectRequests(findings),
      ...browserErrors(result)
    ]
  };
}
function describeRepeat(findings, run, reopened) {
  return [
    paragraph("\u21BB Reproduced again", reopened ? " after this issue was closed, so it is reopened." : ""),
    bullets([fact("When", readableTime(run.started_at)), ...runFacts(run)]),
    ...findings.flatMap(({ failure }) => whatFailed(failure))
  ];
}
function describeDuplicate(originalUrl) {
  return [paragraph("Closed as a duplicate of ", link(originalUrl), ", which is older and tracks the same failure.")];
}
function describeSightings(marker) {
  const count = Math.max(...marker.fingerprints.map((entry) => entry.count));
  const [latest] = marker.fingerprints.toSorted(latestFirst);
  const branches = marker.fingerprints.flatMap((entry) => entry.branches).sort(latestFirst);
  const names = [...new Set(branches.flatMap(({ name }) => name ?? []))];
  return paragraph(
    count === 1 ? "Seen once" : `Seen ${count} times`,
    latest ? `, ${count === 1 ? "on" : "last on"} ${readableTime(latest.last_seen)}.` : ".",
    ...names.slice(0, MOST_BRANCHES_NAMED).flatMap((name, index) => [index === 0 ? " Branches: " : ", ", code(name)]),
    names.length > MOST_BRANCHES_NAMED ? " and more" : ""
  );
}
function whatFailed({ source, expected, observed, hint, page_url }) {
  const sides = [
    ["Expected", expected],
    ["Observed", observed]
  ];
  const inline = sides.every(([, text]) => text !== "" && text.length <= 200 && !text.includes("\n"));
  const facts = [
    ...inline ? sides.map(([name, text]) => fact(name, code(text))) : [],
    ...page_url ? [fact("Page", code(page_url))] : [],
    ...hint ? [fact("Hint", hint)] : []
  ];
  return [
    paragraph(strong(source.kind === "step" ? "Step:" : "Assertion:"), " ", source.text),
    ...inline ? [] : sides.flatMap(([name, text]) => [paragraph(strong(`${name}:`)), preformatted(text)]),
    ...facts.length > 0 ? [bullets(facts)] : []
  ];
}
function whatWorked(finding) {
  const { steps, assertions } = finding.result;
  const passed = steps.filter((step) => step.status === "passed");
  const last = passed.at(-1);
  const items = [
    ...dependenciesOf(finding).map((earlier) => [`The case \u201C${earlier.title}\u201D passed.`]),
    ...last ? [[`${stepsThatPassed(passed.length, steps.length)}: ${last.text}`]] : [],
    ...assertions.filter(({ status }) => status === "passed").map(({ text }) => [`This assertion held: ${text}`])
  ];
  return items.length > 0 ? bullets(items) : paragraph("Nothing passed before the failure.");
}
function stepsThatPassed(passed, all) {
  if (passed === 1) return all === 1 ? "The only step passed" : "The first step passed";
  return `${passed === all ? "Every step" : `The first ${passed} steps`} passed, ending with`;
}
function stepsToReproduce(findings) {
  const [first] = findings;
  const earlier = dependenciesOf(first);
  const assertions = findings.map(({ failure }) => failure.source).filter(({ kind }) => kind === "assertion");
  return [
    ...first.suite.base_url ? [paragraph("Start at ", code(first.suite.base_url), " in a fresh browser.")] : [],
    ...earlier.flatMap(({ title, steps }, index) => [
      paragraph(`${index === 0 ? "First" : "Then"} \u201C${title}\u201D:`),
      numbered(stepsTaken(steps))
    ]),
    ...earlier.length > 0 ? [paragraph(`Then \u201C${first.result.title}\u201D:`)] : [],
    numbered([...stepsTaken(first.result.steps), ...assertions.map(({ text }) => failing(`Check: ${text}`))])
  ];
}
function stepsTaken(steps) {
  return steps.filter(({ status }) => status !== "skipped").map(({ status, text }) => status === "passed" ? [text] : failing(text));
}
function failing(text) {
  return [text, " ", strong("(fails here)")];
}
function dependenciesOf({ suite, result }) {
  return result.depends_on.flatMap((id) => suite.cases.find((other) => other.id === id) ?? []);
}
function suspectRequests(findings) {
  const lines = new Set(findings.flatMap(({ failure }) => failure.request ? requestLine(failure.request) : []));
  return lines.size > 0 ? [heading("Suspect request"), preformatted([...lines].join("\n"))] : [];
}
function requestLine({ method, url, status, error }) {
  return `${method} ${clip(url, 500)} \u2192 ${status ?? `no answer${error ? ` (${error})` : ""}`}`;
}
function browserErrors({ evidence }) {
  const errors = [...new Set(evidence ? [...evidence.page_errors, ...evidence.console_errors] : [])];
  const shown = errors.slice(0, MOST_BROWSER_ERRORS).map((error) => clip(error, 600));
  return shown.length > 0 ? [heading("Errors in the browser"), preformatted(shown.join("\n"))] : [];
}
function runFacts({ url, commit, branch }) {
  return [
    ...url ? [fact("Run", link(url))] : [],
    ...commit ? [fact("Commit", code(commit))] : [],
    ...branch ? [fact("Branch", code(branch))] : []
  ];
}
function fact(name, ...value) {
  return [strong(`${name}:`), " ", ...value];
}
function readableTime(time) {
  return `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

export {
  describeFailures,
  describeRepeat,
  describeDuplicate,
  describeSightings
};
