import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  installBrowser
} from "./chunk-JEBQY324.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-Z2OU4GAX.js";
export {
  installBrowser
};
