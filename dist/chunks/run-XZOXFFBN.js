import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  run,
  runInTerminal
} from "./chunk-H2QDGUGL.js";
import "./chunk-5HCZJNAG.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-YTMIY4JV.js";
import "./chunk-FBN3TC5X.js";
import "./chunk-J6BTQQY5.js";
import "./chunk-EO454IEW.js";
import "./chunk-QM6H6BYK.js";
import "./chunk-SI5OMXBI.js";
import "./chunk-Z2OU4GAX.js";
export {
  run,
  runInTerminal
};
