import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  run,
  runInTerminal,
  stdoutTerminal
} from "./chunk-IB5GENBO.js";
import "./chunk-P4X4VFWN.js";
import "./chunk-A4FQLW6O.js";
import "./chunk-74SDY2PM.js";
import "./chunk-GM2ZFFAP.js";
import "./chunk-YBX2I27N.js";
import "./chunk-E3KW2VDP.js";
import "./chunk-MT2LOY6V.js";
import "./chunk-JGNGL7P7.js";
import "./chunk-64UUACDD.js";
import "./chunk-6KFKTY5K.js";
import "./chunk-FD4YT3ZR.js";
import "./chunk-OYYOMUJH.js";
import "./chunk-47PWJVG6.js";
import "./chunk-UIEIPVZ3.js";
import "./chunk-QB6ASN3V.js";
import "./chunk-DRS7NBP5.js";
import "./chunk-46SHVWXJ.js";
import "./chunk-AMEXU3HQ.js";
import "./chunk-DLR33NY6.js";
import "./chunk-ACBBFVO3.js";
import "./chunk-EV24AI36.js";
import "./chunk-3Z7WRQWK.js";
import "./chunk-LJJHKRRQ.js";
import "./chunk-J6BTQQY5.js";
import "./chunk-RN3IH4AT.js";
import "./chunk-FCO7JJ5F.js";
import "./chunk-CHQMRRTL.js";
import "./chunk-VGNBWN7J.js";
import "./chunk-MRWSLLZC.js";
import "./chunk-P76HKAGI.js";
import "./chunk-I2MHGZAH.js";
import "./chunk-HGTEIDRE.js";
import "./chunk-TYHSNWPG.js";
import "./chunk-REVHPYEP.js";
import "./chunk-NXEYHQYW.js";
import "./chunk-5XWL5JNG.js";
export {
  run,
  runInTerminal,
  stdoutTerminal
};
