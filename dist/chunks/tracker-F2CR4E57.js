import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardTracker,
  withBoard
} from "./chunk-KDK5B2SI.js";
import "./chunk-TBOLFXMW.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-6IM6TFIT.js";
import "./chunk-BHUP5TAA.js";
import "./chunk-HSFQ5E26.js";
import "./chunk-GGXPMLIC.js";
import "./chunk-YSLCLOLU.js";
import "./chunk-KQXZCNL3.js";
import "./chunk-YGC3E6SV.js";
import "./chunk-PAZU5TYD.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-525PSQWO.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-FBBDEXPI.js";
import "./chunk-5XWL5JNG.js";
export {
  boardTracker,
  withBoard
};
