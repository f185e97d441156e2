import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubClient
} from "./chunk-S6GXWHB5.js";
import "./chunk-5Q4LQKFL.js";
import "./chunk-EK46SZTK.js";
import "./chunk-4J4TQYFY.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-525PSQWO.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-3WAQLCDW.js";
import "./chunk-5XWL5JNG.js";
export {
  githubClient
};
