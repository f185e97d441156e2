import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardTracker,
  withBoard
} from "./chunk-JS4DHAXO.js";
import "./chunk-I3WDV2VR.js";
import "./chunk-6IM6TFIT.js";
import "./chunk-NBFYEOOW.js";
import "./chunk-FVPJJNHD.js";
import "./chunk-64LNRBWJ.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-YSLCLOLU.js";
import "./chunk-KQXZCNL3.js";
import "./chunk-ESR7Q46P.js";
import "./chunk-Z6RUN6PZ.js";
import "./chunk-TLTZIKHE.js";
import "./chunk-525PSQWO.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-VZ7HLAKM.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-ANJV6JOS.js";
import "./chunk-5XWL5JNG.js";
export {
  boardTracker,
  withBoard
};
