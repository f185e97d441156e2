import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  writePlaywrightProject
} from "./chunk-6VFJ67W6.js";
import "./chunk-XYZ5E2TZ.js";
import "./chunk-YBX2I27N.js";
import {
  loadSuites
} from "./chunk-BHCDOYM6.js";
import "./chunk-QO26RHS7.js";
import {
  isHttpUrl
} from "./chunk-P6PU2RD7.js";
import "./chunk-QB6ASN3V.js";
import "./chunk-FD4YT3ZR.js";
import "./chunk-OYYOMUJH.js";
import "./chunk-47PWJVG6.js";
import {
  MemoryStore
} from "./chunk-46SHVWXJ.js";
import "./chunk-AMEXU3HQ.js";
import "./chunk-5VPT4CNE.js";
import "./chunk-YWT2NVEU.js";
import {
  printable
} from "./chunk-J6BTQQY5.js";
import "./chunk-FCO7JJ5F.js";
import "./chunk-L3X2YIOR.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-REVHPYEP.js";
import {
  UsageError
} from "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";

// src/cli/export.ts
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
