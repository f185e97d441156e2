import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runInTerminal
} from "./chunk-SQPXWDK7.js";
import "./chunk-QWYFSBPO.js";
import {
  resolveSettings
} from "./chunk-X2XZVRH3.js";
import "./chunk-WXFOCWVE.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-A6HUEMBN.js";
import "./chunk-RG7RUCKG.js";
import {
  Source,
  buildSuite,
  idFrom,
  splitSentences
} from "./chunk-Y4WC2JF2.js";
import {
  isHttpUrl
} from "./chunk-QGNKBEB7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-34M4MBB4.js";
import "./chunk-A7FKD6QH.js";
import "./chunk-LE2ID3TN.js";
import "./chunk-NQ4GGGHW.js";
import "./chunk-IUQ5YKDU.js";
import "./chunk-OYYOMUJH.js";
import "./chunk-47PWJVG6.js";
import "./chunk-RESXAZCX.js";
import "./chunk-BVUZCD3D.js";
import "./chunk-5VCEP4PA.js";
import "./chunk-WLRBO3NY.js";
import "./chunk-AGXI62VG.js";
import "./chunk-OQXXNFB5.js";
import "./chunk-C323ZJN4.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-L53FD476.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-EV24AI36.js";
import "./chunk-GYAOERJK.js";
import "./chunk-YTIYANWI.js";
import "./chunk-MVCPCNO4.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-NVBJSW4V.js";
import "./chunk-P5ZV7SLI.js";
import "./chunk-DKF4ROXO.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-4J4TQYFY.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-U3QSCI3G.js";
import {
  UsageError
} from "./chunk-3WAQLCDW.js";
import "./chunk-5XWL5JNG.js";

// src/apps/cli/test-url.ts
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
