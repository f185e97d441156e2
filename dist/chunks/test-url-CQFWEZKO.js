import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runInTerminal
} from "./chunk-HABL6ZEE.js";
import "./chunk-P4X4VFWN.js";
import "./chunk-A4FQLW6O.js";
import "./chunk-MI6B5EXL.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-YBX2I27N.js";
import "./chunk-BHCDOYM6.js";
import {
  Source,
  buildSuite,
  idFrom,
  splitSentences
} from "./chunk-QO26RHS7.js";
import {
  isHttpUrl,
  resolveSettings
} from "./chunk-P6PU2RD7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-QB6ASN3V.js";
import "./chunk-VMGQ4IHR.js";
import "./chunk-6KFKTY5K.js";
import "./chunk-FD4YT3ZR.js";
import "./chunk-OYYOMUJH.js";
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
import "./chunk-P76HKAGI.js";
import "./chunk-I2MHGZAH.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-TYHSNWPG.js";
import "./chunk-REVHPYEP.js";
import {
  UsageError
} from "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";

// src/cli/test-url.ts
async function testUrl(url, sentences, options, env) {
  if (!isHttpUrl(url))
    throw new UsageError(`the URL is '${url}'; expected an address such as https://preview.example.com`);
  const settings = resolveSettings({ ...options, baseUrl: url }, env);
  const steps = splitSentences(sentences);
  if (steps.length === 0)
    throw new UsageError(`there are no sentences; expected something like "Click 'Sign in'; Expect 'Welcome'"`);
  const id = idFrom(`${new URL(url).pathname} ${steps.join(" ")}`);
  const head = JSON.stringify({ id, title: steps.join("; ") }).slice(0, -1);
  const text = `{"id": "test-url", "cases": [${head}, "steps": [${steps.map((step) => JSON.stringify(step)).join(",\n")}]}]}`;
  await runInTerminal([buildSuite(new Source("test-url", text), settings)], settings);
}
export {
  testUrl
};
