import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubClient
} from "./chunk-Y5VPSCUH.js";
import "./chunk-5Q4LQKFL.js";
import "./chunk-XFQUTB5Q.js";
import "./chunk-CIPDVRVY.js";
import "./chunk-OM36KAWA.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-525PSQWO.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-FBBDEXPI.js";
import "./chunk-5XWL5JNG.js";
export {
  githubClient
};
