import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-IH6QW2ZR.js";
import {
  VERDICTS,
  allowListOf,
  issueText,
  reproduce
} from "./chunk-MYSK23IH.js";
import "./chunk-3H7MJ7DI.js";
import "./chunk-XZAURVPM.js";
import {
  context,
  say,
  setOutput,
  warn
} from "./chunk-5WU7TGCG.js";
import "./chunk-5H5PC43Z.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-ZJ6T53FP.js";
import "./chunk-HVI2NYVJ.js";
import "./chunk-QGNKBEB7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-TJFEBJHY.js";
import "./chunk-WPNZ2ARD.js";
import "./chunk-47PWJVG6.js";
import "./chunk-OREPXW5M.js";
import "./chunk-PVRBU5F3.js";
import "./chunk-WZDPVCBS.js";
import "./chunk-ZZGC6NH3.js";
import "./chunk-4NGOIQNK.js";
import "./chunk-BRCS6EB3.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-AA6XS262.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-EV24AI36.js";
import "./chunk-GYAOERJK.js";
import "./chunk-MVCPCNO4.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-5Q4LQKFL.js";
import "./chunk-NVBJSW4V.js";
import {
  renderMarkdown
} from "./chunk-YSLCLOLU.js";
import "./chunk-KQXZCNL3.js";
import "./chunk-YGC3E6SV.js";
import "./chunk-PAZU5TYD.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-CIPDVRVY.js";
import "./chunk-OM36KAWA.js";
import "./chunk-FSXIFBOI.js";
import {
  bullets,
  code,
  fact,
  link,
  numbered,
  paragraph,
  strong
} from "./chunk-I4WYCXZ7.js";
import "./chunk-U3QSCI3G.js";
import {
  messageOf
} from "./chunk-FBBDEXPI.js";
import "./chunk-5XWL5JNG.js";

// src/apps/action/reproduce.ts
var COMMENT_LIMIT = 3e4;
async function reproduceIssue({ label, allowedOrigins, settings }, connect, signal) {
  const { action, issue, label: added } = context.payload;
  if (!issue || action !== "labeled" || added?.name?.toLowerCase() !== label?.toLowerCase()) {
    say(`Nothing to reproduce: no issue was given the label '${label}'`);
    return;
  }
  const text = issueText({ title: issue.title, body: issue.body });
  const result = await reproduce(
    text,
    settings,
    { allowed: allowListOf(allowedOrigins) },
    { onProgress: () => {
    }, signal }
  );
  say(`Verdict: ${VERDICTS[result.verdict].words}. ${result.reason}`);
  setOutput("verdict", result.verdict);
  if (settings.filing.dryRun || signal.aborted) return;
  try {
    const { octokit, repository } = connect("issues: write");
    const body = renderMarkdown(commentOn(result, settings.ci.url), COMMENT_LIMIT);
    await octokit.rest.issues.createComment({ ...repository, issue_number: issue.number, body });
  } catch (error) {
    warn(`The verdict could not be added to the issue: ${messageOf(error)}`);
  }
}
function commentOn(result, runUrl) {
  const marks = { passed: "\u2713", failed: "\u2717", broken: "\u2717", skipped: "\u2013" };
  const { verdict, base_url, steps, files } = result;
  return [
    paragraph(strong(`Tracewire: ${VERDICTS[verdict].words}`), ...base_url ? [" on ", code(base_url)] : []),
    bullets(factsOf(result).map(([label, text]) => fact(label, text))),
    ...steps.length > 0 ? [numbered(steps.map(({ status, text }) => [`${marks[status]} ${text}`]))] : [],
    ...runUrl && files.length > 0 ? [paragraph("A suite, a Playwright test and screenshots were left in ", link(runUrl))] : []
  ];
}
export {
  reproduceIssue
};
