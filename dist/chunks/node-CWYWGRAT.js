import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  buffer,
  child_process,
  crypto,
  events,
  fs,
  os,
  path,
  readline,
  stream,
  util,
  worker_threads,
  zlib
} from "./chunk-T5JKXA5A.js";
import "./chunk-5XWL5JNG.js";
export {
  buffer,
  child_process,
  crypto,
  events,
  fs,
  os,
  path,
  readline,
  stream,
  util,
  worker_threads,
  zlib
};
