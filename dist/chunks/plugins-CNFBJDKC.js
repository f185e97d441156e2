import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loadPlugins
} from "./chunk-RIKAAO75.js";
import "./chunk-PUNUI4JV.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-D7PPL5VJ.js";
import "./chunk-QZPPQI57.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-QMGQEBIL.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-TE5HYZ7L.js";
import "./chunk-5XWL5JNG.js";
export {
  loadPlugins
};
