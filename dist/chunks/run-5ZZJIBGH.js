import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  run,
  runInTerminal,
  stdoutTerminal
} from "./chunk-CMVJEKXQ.js";
import "./chunk-CBPDDFFS.js";
import "./chunk-R3WVR5EV.js";
import "./chunk-5H5PC43Z.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-ZLDBJUZQ.js";
import "./chunk-ZJ6T53FP.js";
import "./chunk-UFLTDQG7.js";
import "./chunk-HVI2NYVJ.js";
import "./chunk-QGNKBEB7.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-COKIIHBB.js";
import "./chunk-TJFEBJHY.js";
import "./chunk-G76IUT6L.js";
import "./chunk-WPNZ2ARD.js";
import "./chunk-3YUJRKNZ.js";
import "./chunk-OYYOMUJH.js";
import "./chunk-47PWJVG6.js";
import "./chunk-OREPXW5M.js";
import "./chunk-JMEJEBGA.js";
import "./chunk-PVRBU5F3.js";
import "./chunk-J7SYMBGP.js";
import "./chunk-WZDPVCBS.js";
import "./chunk-ZZGC6NH3.js";
import "./chunk-4NGOIQNK.js";
import "./chunk-BRCS6EB3.js";
import "./chunk-JEOM3X6T.js";
import "./chunk-AA6XS262.js";
import "./chunk-OWRT3XAT.js";
import "./chunk-LH2A6W4U.js";
import "./chunk-SPZAKXUD.js";
import "./chunk-EV24AI36.js";
import "./chunk-GYAOERJK.js";
import "./chunk-YTIYANWI.js";
import "./chunk-MVCPCNO4.js";
import "./chunk-UMSRDMMK.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-NVBJSW4V.js";
import "./chunk-YGC3E6SV.js";
import "./chunk-PAZU5TYD.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-CIPDVRVY.js";
import "./chunk-OM36KAWA.js";
import "./chunk-FSXIFBOI.js";
import "./chunk-U3QSCI3G.js";
import "./chunk-FBBDEXPI.js";
import "./chunk-5XWL5JNG.js";
export {
  run,
  runInTerminal,
  stdoutTerminal
};
