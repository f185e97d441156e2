import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-5DQ3Z7CI.js";
import {
  VERDICTS,
  issueText,
  reproduce
} from "./chunk-XR6VTJGC.js";
import {
  allowListOf
} from "./chunk-ET5VHCD2.js";
import "./chunk-WKM7HUZJ.js";
import "./chunk-PE5YACSP.js";
import {
  context,
  say,
  setOutput,
  warn
} from "./chunk-6WGCYQUI.js";
import "./chunk-ZS7VXXDV.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-JE2O6RLL.js";
import "./chunk-JFAD22GG.js";
import "./chunk-FGRIALLR.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-SITNF4VJ.js";
import "./chunk-F6P3KTSO.js";
import "./chunk-V2BIA3TG.js";
import "./chunk-JN7UHWK7.js";
import "./chunk-7BR24OIX.js";
import "./chunk-2M3YAEPI.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-47PWJVG6.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-5Q4LQKFL.js";
import {
  renderMarkdown
} from "./chunk-YSLCLOLU.js";
import "./chunk-KQXZCNL3.js";
import "./chunk-23N4JKQS.js";
import "./chunk-ESR7Q46P.js";
import "./chunk-Z6RUN6PZ.js";
import "./chunk-TLTZIKHE.js";
import {
  bullets,
  code,
  fact,
  link,
  numbered,
  paragraph,
  strong
} from "./chunk-I4WYCXZ7.js";
import "./chunk-RK3CWYXC.js";
import "./chunk-TBD4GMG4.js";
import "./chunk-7Y4AOA4B.js";
import "./chunk-BG3EERUE.js";
import "./chunk-WLJSTAJP.js";
import "./chunk-GHQQMIQQ.js";
import "./chunk-S5EJHOJ6.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-TDX2GMAL.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-7EZWO2KA.js";
import "./chunk-GYAOERJK.js";
import "./chunk-ECSHECQG.js";
import "./chunk-HK23O3LL.js";
import "./chunk-QZPPQI57.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-GVWP74I5.js";
import "./chunk-OM36KAWA.js";
import "./chunk-MVCPCNO4.js";
import "./chunk-5BEPYREQ.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-2EAP3X6C.js";
import "./chunk-KS2KWCYB.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-VZ7HLAKM.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-NVBJSW4V.js";
import "./chunk-U3QSCI3G.js";
import {
  messageOf
} from "./chunk-ANJV6JOS.js";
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
