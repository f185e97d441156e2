import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  writePlaywrightProject
} from "./chunk-VPXDMKBX.js";
import "./chunk-ENHRTD7B.js";
import {
  loadSuites,
  openProjectToRead
} from "./chunk-CU364ZOZ.js";
import "./chunk-4TCT6HW7.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-TVDLJHFY.js";
import "./chunk-ON3TMAJM.js";
import "./chunk-XRRYHOHV.js";
import "./chunk-3UGA2GBY.js";
import "./chunk-P2CX6X2X.js";
import "./chunk-44WJ4XDP.js";
import "./chunk-PK2XADRS.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-BZYVKLNT.js";
import "./chunk-JT2GHDIP.js";
import "./chunk-47PWJVG6.js";
import "./chunk-23N4JKQS.js";
import "./chunk-LLJA5X4O.js";
import "./chunk-BS54ZKS5.js";
import {
  MemoryStore
} from "./chunk-LPWY3A46.js";
import "./chunk-G3OEK7RZ.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-GCGQMFTP.js";
import "./chunk-ABEJIN3L.js";
import "./chunk-Q6QAU72R.js";
import "./chunk-D7PPL5VJ.js";
import "./chunk-QZPPQI57.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-OM36KAWA.js";
import "./chunk-TYIA2QQ5.js";
import {
  printable
} from "./chunk-MVCPCNO4.js";
import "./chunk-YTIYANWI.js";
import "./chunk-LPMTFQRW.js";
import "./chunk-IWTIIQS2.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-VZ7HLAKM.js";
import "./chunk-U3QSCI3G.js";
import {
  UsageError
} from "./chunk-TE5HYZ7L.js";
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
