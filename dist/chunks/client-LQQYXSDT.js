import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubClient
} from "./chunk-WOQ3DXIP.js";
import "./chunk-5Q4LQKFL.js";
import "./chunk-7MYEKJVE.js";
import "./chunk-525PSQWO.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-PPAM6XQO.js";
import "./chunk-OM36KAWA.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-TE5HYZ7L.js";
import "./chunk-5XWL5JNG.js";
export {
  githubClient
};
