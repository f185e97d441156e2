import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  loadPlugins
} from "./chunk-EB4LU35M.js";
import "./chunk-PUNUI4JV.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-HK23O3LL.js";
import "./chunk-QZPPQI57.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-5BEPYREQ.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-ANJV6JOS.js";
import "./chunk-5XWL5JNG.js";
export {
  loadPlugins
};
