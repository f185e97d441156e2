import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  anchorAt,
  literalsIn,
  spelled
} from "./chunk-PIEPBHHJ.js";
import "./chunk-NJMV4EDO.js";
import "./chunk-5XWL5JNG.js";
export {
  anchorAt,
  literalsIn,
  spelled
};
