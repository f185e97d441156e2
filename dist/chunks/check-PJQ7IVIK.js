import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  check,
  checkedSuites,
  linesOf
} from "./chunk-3ZCOJJ5A.js";
import "./chunk-CU364ZOZ.js";
import "./chunk-4TCT6HW7.js";
import "./chunk-HZQ4YQKZ.js";
import "./chunk-TVDLJHFY.js";
import "./chunk-N5DRFP32.js";
import "./chunk-ON3TMAJM.js";
import "./chunk-XRRYHOHV.js";
import "./chunk-LPWWMGR3.js";
import "./chunk-3UGA2GBY.js";
import "./chunk-S4VEGM2L.js";
import "./chunk-P2CX6X2X.js";
import "./chunk-44WJ4XDP.js";
import "./chunk-PK2XADRS.js";
import "./chunk-MDO2HUDE.js";
import "./chunk-BZYVKLNT.js";
import "./chunk-JT2GHDIP.js";
import "./chunk-47PWJVG6.js";
import "./chunk-23N4JKQS.js";
import "./chunk-I4WYCXZ7.js";
import "./chunk-LLJA5X4O.js";
import "./chunk-BS54ZKS5.js";
import "./chunk-SBKYTKL2.js";
import "./chunk-GCGQMFTP.js";
import "./chunk-OZ6ZG52R.js";
import "./chunk-LGY3Z4VB.js";
import "./chunk-ABEJIN3L.js";
import "./chunk-7PKBT3JV.js";
import "./chunk-OF4S2S7J.js";
import "./chunk-ECSHECQG.js";
import "./chunk-FPDSWRNL.js";
import "./chunk-Q6QAU72R.js";
import "./chunk-D7PPL5VJ.js";
import "./chunk-QZPPQI57.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-PPAM6XQO.js";
import "./chunk-OM36KAWA.js";
import "./chunk-TYIA2QQ5.js";
import "./chunk-MVCPCNO4.js";
import "./chunk-YTIYANWI.js";
import "./chunk-LPMTFQRW.js";
import "./chunk-IWTIIQS2.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-VZ7HLAKM.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-TE5HYZ7L.js";
import "./chunk-5XWL5JNG.js";
export {
  check,
  checkedSuites,
  linesOf
};
