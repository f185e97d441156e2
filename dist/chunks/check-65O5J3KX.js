import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  check,
  checkedSuites,
  linesOf
} from "./chunk-CITZNOOX.js";
import "./chunk-GQMKKQC2.js";
import "./chunk-SXH6CUOE.js";
import "./chunk-YYXJMGCD.js";
import "./chunk-26DQ6IB5.js";
import "./chunk-N5DRFP32.js";
import "./chunk-ON3TMAJM.js";
import "./chunk-2TUNH3GF.js";
import "./chunk-LPWWMGR3.js";
import "./chunk-3UGA2GBY.js";
import "./chunk-S4VEGM2L.js";
import "./chunk-EH2OQDXO.js";
import "./chunk-JN7UHWK7.js";
import "./chunk-2M3YAEPI.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-7BR24OIX.js";
import "./chunk-JT2GHDIP.js";
import "./chunk-47PWJVG6.js";
import "./chunk-23N4JKQS.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-TBD4GMG4.js";
import "./chunk-BS54ZKS5.js";
import "./chunk-4EPOJG7R.js";
import "./chunk-GCGQMFTP.js";
import "./chunk-JNKHDUOB.js";
import "./chunk-LGY3Z4VB.js";
import "./chunk-ABEJIN3L.js";
import "./chunk-ROV4TI2P.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-ECSHECQG.js";
import "./chunk-7IXSRLZX.js";
import "./chunk-UXR7NTEJ.js";
import "./chunk-HK23O3LL.js";
import "./chunk-QZPPQI57.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-PPAM6XQO.js";
import "./chunk-OM36KAWA.js";
import "./chunk-PCYDZO52.js";
import "./chunk-MVCPCNO4.js";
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
