import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  require_proper_lockfile
} from "./chunk-6IM6TFIT.js";
import "./chunk-5XWL5JNG.js";
export default require_proper_lockfile();
