import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  check,
  checkedSuites,
  linesOf
} from "./chunk-GSL2IXEM.js";
import "./chunk-UDW5JI6P.js";
import "./chunk-JE2O6RLL.js";
import "./chunk-2TUNH3GF.js";
import "./chunk-SITNF4VJ.js";
import "./chunk-F6P3KTSO.js";
import "./chunk-V2BIA3TG.js";
import "./chunk-5JOCLFBL.js";
import "./chunk-JN7UHWK7.js";
import "./chunk-7BR24OIX.js";
import "./chunk-JT2GHDIP.js";
import "./chunk-2M3YAEPI.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-47PWJVG6.js";
import "./chunk-23N4JKQS.js";
import "./chunk-TBD4GMG4.js";
import "./chunk-GHQQMIQQ.js";
import "./chunk-S5EJHOJ6.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-ECSHECQG.js";
import "./chunk-UXR7NTEJ.js";
import "./chunk-HK23O3LL.js";
import "./chunk-QZPPQI57.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-GVWP74I5.js";
import "./chunk-OM36KAWA.js";
import "./chunk-MVCPCNO4.js";
import "./chunk-I4HX5CGN.js";
import "./chunk-YTIYANWI.js";
import "./chunk-2EAP3X6C.js";
import "./chunk-KS2KWCYB.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-VZ7HLAKM.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-ANJV6JOS.js";
import "./chunk-5XWL5JNG.js";
export {
  check,
  checkedSuites,
  linesOf
};
