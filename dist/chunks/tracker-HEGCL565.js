import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardTracker,
  withBoard
} from "./chunk-6J52KUC7.js";
import "./chunk-ODHVCG6R.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-6IM6TFIT.js";
import "./chunk-4A46AJIN.js";
import "./chunk-XZBRBDVJ.js";
import "./chunk-GGXPMLIC.js";
import "./chunk-YSLCLOLU.js";
import "./chunk-KQXZCNL3.js";
import "./chunk-P5ZV7SLI.js";
import "./chunk-DKF4ROXO.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-525PSQWO.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-3WAQLCDW.js";
import "./chunk-5XWL5JNG.js";
export {
  boardTracker,
  withBoard
};
