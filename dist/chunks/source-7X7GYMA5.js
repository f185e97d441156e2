import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  anchorAt,
  literalsIn,
  spelled
} from "./chunk-BF5ZQYO3.js";
import "./chunk-QPKISZ2M.js";
import "./chunk-EQSJHRMT.js";
import "./chunk-5XWL5JNG.js";
export {
  anchorAt,
  literalsIn,
  spelled
};
