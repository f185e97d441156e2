import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runInTerminal
} from "./chunk-43GL7M4Y.js";
import "./chunk-ULXQ3FAA.js";
import "./chunk-FEXZ2BXD.js";
import "./chunk-B62PX6RP.js";
import {
  openProject
} from "./chunk-CU364ZOZ.js";
import {
  buildSuite
} from "./chunk-4TCT6HW7.js";
import "./chunk-T45PWGA3.js";
import "./chunk-CFPVZWBG.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-HZQ4YQKZ.js";
import "./chunk-TVDLJHFY.js";
import "./chunk-N5DRFP32.js";
import "./chunk-TXZ6HIMY.js";
import {
  idFrom
} from "./chunk-ON3TMAJM.js";
import "./chunk-HXL4DHDW.js";
import "./chunk-XRRYHOHV.js";
import "./chunk-WSC3Y3KD.js";
import "./chunk-LPWWMGR3.js";
import "./chunk-3UGA2GBY.js";
import "./chunk-S4VEGM2L.js";
import {
  resolveSettings
} from "./chunk-P2CX6X2X.js";
import "./chunk-44WJ4XDP.js";
import "./chunk-PK2XADRS.js";
import {
  isHttpUrl
} from "./chunk-MDO2HUDE.js";
import "./chunk-BZYVKLNT.js";
import "./chunk-JT2GHDIP.js";
import "./chunk-47PWJVG6.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-23N4JKQS.js";
import "./chunk-3N2SY3VI.js";
import "./chunk-WU6XE2C4.js";
import "./chunk-S75YWV42.js";
import "./chunk-4QVV2R6M.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-6DT3DPRY.js";
import "./chunk-LLJA5X4O.js";
import "./chunk-BS54ZKS5.js";
import "./chunk-LPWY3A46.js";
import "./chunk-KVRK5E4C.js";
import "./chunk-DL3Z6GXR.js";
import "./chunk-G3OEK7RZ.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-SBKYTKL2.js";
import {
  splitSentences
} from "./chunk-GCGQMFTP.js";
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
import "./chunk-Q6QAU72R.js";
import {
  Source
} from "./chunk-D7PPL5VJ.js";
import "./chunk-QZPPQI57.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-PPAM6XQO.js";
import "./chunk-OM36KAWA.js";
import {
  isSameOrigin
} from "./chunk-TYIA2QQ5.js";
import "./chunk-MVCPCNO4.js";
import "./chunk-QMGQEBIL.js";
import "./chunk-YTIYANWI.js";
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
  UsageError
} from "./chunk-TE5HYZ7L.js";
import "./chunk-5XWL5JNG.js";

// src/apps/cli/test-url.ts
async function testUrl(url, sentences, given, env) {
  if (!isHttpUrl(url))
    throw new UsageError(`the URL is '${url}'; expected an address such as https://preview.example.com`);
  const { options } = await openProject([], { ...given, baseUrl: url }, env);
  const header = isSameOrigin(url, options.app?.url) ? options.header : given.header;
  const settings = resolveSettings(
    { ...options, header, tag: [], excludeTag: [], case: [], shard: void 0, update: false },
    env
  );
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
