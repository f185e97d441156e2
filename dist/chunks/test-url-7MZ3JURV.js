import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  runInTerminal
} from "./chunk-H2QDGUGL.js";
import "./chunk-5HCZJNAG.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-YTMIY4JV.js";
import {
  Source,
  buildSuite,
  idFrom,
  splitSentences
} from "./chunk-FBN3TC5X.js";
import "./chunk-J6BTQQY5.js";
import {
  resolveSettings
} from "./chunk-EO454IEW.js";
import {
  require_dist
} from "./chunk-QM6H6BYK.js";
import "./chunk-SI5OMXBI.js";
import {
  UsageError,
  __toESM
} from "./chunk-Z2OU4GAX.js";

// src/cli/test-url.ts
var import_yaml = __toESM(require_dist(), 1);
async function testUrl(url, sentences, options, env) {
  const settings = resolveSettings({ ...options, baseUrl: url }, env);
  const steps = splitSentences(sentences);
  if (steps.length === 0)
    throw new UsageError(`there are no sentences; expected something like "Click 'Sign in'; Expect 'Welcome'"`);
  const id = idFrom(`${new URL(url).pathname} ${steps.join(" ")}`);
  const text = (0, import_yaml.stringify)(
    { suite: "test-url", id: "test-url", cases: [{ id, title: steps.join("; "), steps }] },
    { lineWidth: 0 }
  );
  await runInTerminal([buildSuite(new Source("test-url", text), settings)], settings);
}
export {
  testUrl
};
