import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubClient
} from "./chunk-6PKPCWLQ.js";
import "./chunk-5Q4LQKFL.js";
import "./chunk-Z2VTS6RW.js";
import "./chunk-525PSQWO.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-GVWP74I5.js";
import "./chunk-OM36KAWA.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-ANJV6JOS.js";
import "./chunk-5XWL5JNG.js";
export {
  githubClient
};
