import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardTracker,
  withBoard
} from "./chunk-COZYTGLN.js";
import "./chunk-XRQY45IM.js";
import "./chunk-6IM6TFIT.js";
import "./chunk-EZCVTHUJ.js";
import "./chunk-OCMHKTBC.js";
import "./chunk-G33M6KAS.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-YSLCLOLU.js";
import "./chunk-KQXZCNL3.js";
import "./chunk-3N2SY3VI.js";
import "./chunk-WU6XE2C4.js";
import "./chunk-S75YWV42.js";
import "./chunk-4QVV2R6M.js";
import "./chunk-525PSQWO.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-BS54ZKS5.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-VZ7HLAKM.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-TE5HYZ7L.js";
import "./chunk-5XWL5JNG.js";
export {
  boardTracker,
  withBoard
};
