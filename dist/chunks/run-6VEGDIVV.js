import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  run,
  runInTerminal
} from "./chunk-MUOPASJZ.js";
import "./chunk-PYEYUJFZ.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-NRGYHIPC.js";
import "./chunk-3Z7WRQWK.js";
import "./chunk-CYK7IRQW.js";
import "./chunk-J6BTQQY5.js";
import "./chunk-3EIOLQUT.js";
import "./chunk-YTMIY4JV.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-3RKXVF5K.js";
import "./chunk-2Z5USDJQ.js";
import "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";
export {
  run,
  runInTerminal
};
