import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  boardTracker,
  withBoard
} from "./chunk-4QJBX7UO.js";
import "./chunk-LGHKQAN6.js";
import "./chunk-L3X2YIOR.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-6IM6TFIT.js";
import "./chunk-DGYNROGS.js";
import "./chunk-RYB2EFJV.js";
import "./chunk-XL3CJ4S2.js";
import "./chunk-SBPI7THX.js";
import "./chunk-RJJJG4EI.js";
import "./chunk-P76HKAGI.js";
import "./chunk-I2MHGZAH.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-525PSQWO.js";
import "./chunk-42Z54G34.js";
import "./chunk-REVHPYEP.js";
import "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";
export {
  boardTracker,
  withBoard
};
