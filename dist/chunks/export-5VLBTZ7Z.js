import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  writePlaywrightProject
} from "./chunk-AA737BBW.js";
import "./chunk-ENHRTD7B.js";
import {
  loadSuites,
  openProjectToRead
} from "./chunk-GQMKKQC2.js";
import "./chunk-SXH6CUOE.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-26DQ6IB5.js";
import "./chunk-ON3TMAJM.js";
import "./chunk-2TUNH3GF.js";
import "./chunk-3UGA2GBY.js";
import "./chunk-EH2OQDXO.js";
import "./chunk-JN7UHWK7.js";
import "./chunk-2M3YAEPI.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-7BR24OIX.js";
import "./chunk-JT2GHDIP.js";
import "./chunk-47PWJVG6.js";
import "./chunk-23N4JKQS.js";
import "./chunk-TBD4GMG4.js";
import "./chunk-BS54ZKS5.js";
import {
  MemoryStore
} from "./chunk-IEGO2WQT.js";
import "./chunk-G3OEK7RZ.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-GCGQMFTP.js";
import "./chunk-ABEJIN3L.js";
import "./chunk-UXR7NTEJ.js";
import "./chunk-HK23O3LL.js";
import "./chunk-QZPPQI57.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-OM36KAWA.js";
import "./chunk-PCYDZO52.js";
import {
  printable
} from "./chunk-MVCPCNO4.js";
import "./chunk-YTIYANWI.js";
import "./chunk-2EAP3X6C.js";
import "./chunk-KS2KWCYB.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-VZ7HLAKM.js";
import "./chunk-U3QSCI3G.js";
import {
  UsageError
} from "./chunk-ANJV6JOS.js";
import "./chunk-5XWL5JNG.js";

// src/apps/cli/export.ts
import path from "node:path";
async function exportSuite(named, options) {
  const { patterns, settings } = await openProjectToRead(named, options);
  const { out, state, browsers } = settings;
  const warn = (message) => process.stderr.write(`${printable(`warning: ${message}`)}
`);
  const suites = await loadSuites(patterns, { ...settings, env: {}, checkOnly: true });
  const memory = new MemoryStore(state, warn);
  const written = /* @__PURE__ */ new Set();
  const warned = /* @__PURE__ */ new Set();
  for (const suite of suites) {
    const { files, warnings } = await writePlaywrightProject(
      suite,
      out,
      (caseId, suiteId) => memory.read(suiteId, caseId),
      browsers
    );
    const [spec = ""] = files;
    if (written.has(spec))
      throw new UsageError(`two suites would be exported as ${spec}; give ${suite.file} another id`);
    for (const file of files) written.add(file);
    for (const warning of warnings) warned.add(warning);
  }
  for (const warning of warned) warn(warning);
  for (const file of written) console.log(printable(`Wrote ${path.join(out, file)}`));
  console.log(
    printable(
      `
In ${out}, run:
  npm install && npx playwright install ${browsers.join(" ")}
  npx playwright test`
    )
  );
}
export {
  exportSuite
};
