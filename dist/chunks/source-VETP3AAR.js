import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  anchorAt,
  literalsIn,
  stringLiteral
} from "./chunk-TXEO6JHO.js";
import "./chunk-KCPBCAAE.js";
import "./chunk-PUNUI4JV.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-5XWL5JNG.js";
export {
  anchorAt,
  literalsIn,
  stringLiteral
};
