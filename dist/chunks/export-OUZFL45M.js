import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  writePlaywrightProject
} from "./chunk-3H7MJ7DI.js";
import "./chunk-XZAURVPM.js";
import "./chunk-ZLDBJUZQ.js";
import {
  loadSuites
} from "./chunk-UFLTDQG7.js";
import "./chunk-HVI2NYVJ.js";
import {
  isHttpUrl
} from "./chunk-QGNKBEB7.js";
import "./chunk-3YUJRKNZ.js";
import "./chunk-OYYOMUJH.js";
import "./chunk-47PWJVG6.js";
import {
  MemoryStore
} from "./chunk-ZZGC6NH3.js";
import "./chunk-BRCS6EB3.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-LH2A6W4U.js";
import {
  printable
} from "./chunk-MVCPCNO4.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-OM36KAWA.js";
import "./chunk-U3QSCI3G.js";
import {
  UsageError
} from "./chunk-FBBDEXPI.js";
import "./chunk-5XWL5JNG.js";

// src/apps/cli/export.ts
import path from "node:path";
async function exportSuite(pattern, { out, state, baseUrl }) {
  if (baseUrl !== void 0 && !isHttpUrl(baseUrl)) {
    throw new UsageError(`base-url is '${baseUrl}'; expected an address such as http://localhost:3000`);
  }
  const warn = (message) => process.stderr.write(`${printable(`warning: ${message}`)}
`);
  const suites = await loadSuites([pattern], { baseUrl, env: {}, checkOnly: true });
  const memory = new MemoryStore(state, warn);
  const written = /* @__PURE__ */ new Set();
  const warned = /* @__PURE__ */ new Set();
  for (const suite of suites) {
    const { files, warnings } = await writePlaywrightProject(
      suite,
      out,
      (caseId, suiteId) => memory.read(suiteId, caseId)
    );
    const [spec = ""] = files;
    if (written.has(spec))
      throw new UsageError(`two suites would be exported as ${spec}; give ${suite.file} another id`);
    for (const file of files) written.add(file);
    for (const warning of warnings) warned.add(warning);
  }
  for (const warning of warned) warn(warning);
  for (const file of written) console.log(printable(`Wrote ${path.join(out, file)}`));
  console.log(printable(`
In ${out}, run:
  npm install && npx playwright install chromium
  npx playwright test`));
}
export {
  exportSuite
};
