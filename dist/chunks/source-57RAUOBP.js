import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  anchorAt,
  literalsIn,
  spelled
} from "./chunk-AY7YNBY2.js";
import "./chunk-NJMV4EDO.js";
import "./chunk-5XWL5JNG.js";
export {
  anchorAt,
  literalsIn,
  spelled
};
