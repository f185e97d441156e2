import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  installBrowser
} from "./chunk-HSJLVTOK.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-ANJV6JOS.js";
import "./chunk-5XWL5JNG.js";
export {
  installBrowser
};
