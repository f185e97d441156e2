import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-PDFA6G5J.js";
import {
  VERDICTS,
  allowListOf,
  issueText,
  reproduce
} from "./chunk-LLPQ2KSH.js";
import "./chunk-6VFJ67W6.js";
import "./chunk-XYZ5E2TZ.js";
import {
  context,
  say,
  setOutput,
  warn
} from "./chunk-PEYQX3D6.js";
import "./chunk-MI6B5EXL.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-YBX2I27N.js";
import "./chunk-QO26RHS7.js";
import "./chunk-P6PU2RD7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-QB6ASN3V.js";
import "./chunk-VMGQ4IHR.js";
import "./chunk-6KFKTY5K.js";
import "./chunk-47PWJVG6.js";
import "./chunk-GVTUNJEK.js";
import "./chunk-46SHVWXJ.js";
import "./chunk-AMEXU3HQ.js";
import "./chunk-5VPT4CNE.js";
import "./chunk-EQSJHRMT.js";
import "./chunk-XJIUOS2E.js";
import "./chunk-ACBBFVO3.js";
import "./chunk-EV24AI36.js";
import "./chunk-GYAOERJK.js";
import "./chunk-NLODHNHG.js";
import "./chunk-YWT2NVEU.js";
import "./chunk-J6BTQQY5.js";
import "./chunk-RN3IH4AT.js";
import "./chunk-FCO7JJ5F.js";
import "./chunk-L3X2YIOR.js";
import "./chunk-MRWSLLZC.js";
import {
  renderMarkdown
} from "./chunk-RYB2EFJV.js";
import "./chunk-XL3CJ4S2.js";
import "./chunk-P76HKAGI.js";
import "./chunk-I2MHGZAH.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-5Q4LQKFL.js";
import "./chunk-TYHSNWPG.js";
import {
  bullets,
  code,
  fact,
  link,
  numbered,
  paragraph,
  strong
} from "./chunk-42Z54G34.js";
import "./chunk-REVHPYEP.js";
import {
  messageOf
} from "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";

// src/action/reproduce.ts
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
