import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runInTerminal
} from "./chunk-MUOPASJZ.js";
import "./chunk-PYEYUJFZ.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-NRGYHIPC.js";
import "./chunk-3Z7WRQWK.js";
import {
  Source,
  buildSuite,
  idFrom,
  splitSentences
} from "./chunk-CYK7IRQW.js";
import "./chunk-J6BTQQY5.js";
import {
  isHttpUrl,
  resolveSettings
} from "./chunk-3EIOLQUT.js";
import "./chunk-YTMIY4JV.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-3RKXVF5K.js";
import "./chunk-2Z5USDJQ.js";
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
