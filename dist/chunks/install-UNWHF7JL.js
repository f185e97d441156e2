import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  installBrowser
} from "./chunk-PV6KBUVO.js";
import "./chunk-CFPVZWBG.js";
import "./chunk-3UGA2GBY.js";
import "./chunk-DL3Z6GXR.js";
import "./chunk-LGY3Z4VB.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-TE5HYZ7L.js";
import "./chunk-5XWL5JNG.js";
export {
  installBrowser
};
