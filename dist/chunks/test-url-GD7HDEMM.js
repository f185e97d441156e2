import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runInTerminal
} from "./chunk-CMVJEKXQ.js";
import "./chunk-CBPDDFFS.js";
import {
  resolveSettings
} from "./chunk-R3WVR5EV.js";
import "./chunk-5H5PC43Z.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-ZJ6T53FP.js";
import "./chunk-UFLTDQG7.js";
import {
  Source,
  buildSuite,
  idFrom
} from "./chunk-HVI2NYVJ.js";
import {
  isHttpUrl
} from "./chunk-QGNKBEB7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-COKIIHBB.js";
import "./chunk-TJFEBJHY.js";
import "./chunk-G76IUT6L.js";
import "./chunk-WPNZ2ARD.js";
import "./chunk-3YUJRKNZ.js";
import "./chunk-OYYOMUJH.js";
import "./chunk-47PWJVG6.js";
import "./chunk-OREPXW5M.js";
import "./chunk-JMEJEBGA.js";
import "./chunk-PVRBU5F3.js";
import "./chunk-J7SYMBGP.js";
import "./chunk-WZDPVCBS.js";
import "./chunk-ZZGC6NH3.js";
import "./chunk-4NGOIQNK.js";
import {
  splitSentences
} from "./chunk-BRCS6EB3.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-AA6XS262.js";
import "./chunk-OWRT3XAT.js";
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
import "./chunk-YGC3E6SV.js";
import "./chunk-PAZU5TYD.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-CIPDVRVY.js";
import "./chunk-OM36KAWA.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-U3QSCI3G.js";
import {
  UsageError
} from "./chunk-FBBDEXPI.js";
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
