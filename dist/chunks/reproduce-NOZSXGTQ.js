import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  factsOf
} from "./chunk-4UOEIIQH.js";
import {
  VERDICTS,
  issueText,
  reproduce
} from "./chunk-4TZT3FJB.js";
import {
  allowListOf
} from "./chunk-BE7LLQDV.js";
import "./chunk-VPXDMKBX.js";
import "./chunk-ENHRTD7B.js";
import {
  context,
  say,
  setOutput,
  warn
} from "./chunk-6AAYFVG2.js";
import "./chunk-B62PX6RP.js";
import "./chunk-4TCT6HW7.js";
import "./chunk-T45PWGA3.js";
import "./chunk-CFPVZWBG.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-HZQ4YQKZ.js";
import "./chunk-TVDLJHFY.js";
import "./chunk-N5DRFP32.js";
import "./chunk-TXZ6HIMY.js";
import "./chunk-ON3TMAJM.js";
import "./chunk-HXL4DHDW.js";
import "./chunk-WSC3Y3KD.js";
import "./chunk-LPWWMGR3.js";
import "./chunk-3UGA2GBY.js";
import "./chunk-S4VEGM2L.js";
import "./chunk-44WJ4XDP.js";
import "./chunk-PK2XADRS.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-BZYVKLNT.js";
import "./chunk-47PWJVG6.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-5Q4LQKFL.js";
import {
  renderMarkdown
} from "./chunk-YSLCLOLU.js";
import "./chunk-KQXZCNL3.js";
import "./chunk-23N4JKQS.js";
import "./chunk-3N2SY3VI.js";
import "./chunk-WU6XE2C4.js";
import "./chunk-S75YWV42.js";
import "./chunk-4QVV2R6M.js";
import {
  bullets,
  code,
  fact,
  link,
  numbered,
  paragraph,
  strong
} from "./chunk-I4WYCXZ7.js";
import "./chunk-6DT3DPRY.js";
import "./chunk-LLJA5X4O.js";
import "./chunk-BS54ZKS5.js";
import "./chunk-LPWY3A46.js";
import "./chunk-KVRK5E4C.js";
import "./chunk-DL3Z6GXR.js";
import "./chunk-G3OEK7RZ.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-SBKYTKL2.js";
import "./chunk-GCGQMFTP.js";
import "./chunk-F3ZOZUK4.js";
import "./chunk-OZ6ZG52R.js";
import "./chunk-LGY3Z4VB.js";
import "./chunk-ABEJIN3L.js";
import "./chunk-ZNYESPYE.js";
import "./chunk-7PKBT3JV.js";
import "./chunk-ADDLD2AF.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-7EZWO2KA.js";
import "./chunk-GYAOERJK.js";
import "./chunk-ECSHECQG.js";
import "./chunk-FPDSWRNL.js";
import "./chunk-D7PPL5VJ.js";
import "./chunk-QZPPQI57.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-PPAM6XQO.js";
import "./chunk-OM36KAWA.js";
import "./chunk-MVCPCNO4.js";
import "./chunk-QMGQEBIL.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-LPMTFQRW.js";
import "./chunk-IWTIIQS2.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-VZ7HLAKM.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-NVBJSW4V.js";
import "./chunk-U3QSCI3G.js";
import {
  messageOf
} from "./chunk-TE5HYZ7L.js";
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
