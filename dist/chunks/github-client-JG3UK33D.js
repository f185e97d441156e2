import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  githubClient
} from "./chunk-RJ2I262G.js";
import "./chunk-5Q4LQKFL.js";
import "./chunk-KCFGFS5D.js";
import "./chunk-TYHSNWPG.js";
import "./chunk-525PSQWO.js";
import "./chunk-42Z54G34.js";
import "./chunk-REVHPYEP.js";
import "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";
export {
  githubClient
};
