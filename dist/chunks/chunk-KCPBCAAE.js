import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  shortDigest
} from "./chunk-JEOM3X6T.js";

// src/features/library/call.ts
import path from "node:path";
import { fileURLToPath } from "node:url";
function positionIn(stack) {
  const [, place, line, column] = /^\s*at (?:async )?(?:.*? \((?=.*\)$))?(.+):(\d+):(\d+)\)?$/m.exec(stack) ?? [];
  if (!place) return { file: "", line: 0, column: 0 };
  const file = path.relative(".", place.startsWith("file:") ? fileURLToPath(place) : place);
  return { file: file.replaceAll(path.sep, "/"), line: Number(line), column: Number(column) };
}
function routeOf(address) {
  const { protocol, pathname, hash } = new URL(URL.canParse(address) ? address : "about:blank");
  if (protocol === "file:") return `file:${path.posix.basename(pathname)}`;
  if (!protocol.startsWith("http")) return protocol;
  const route = pathname.replace(/;[^/]*|(?<=.)\/$/g, "") + (/^#!?\/[^?]*/.exec(hash)?.[0] ?? "");
  const isRecord = (part) => /^\d+$|\d.*\d|@|.{32}/.test(part.replace(/%../g, "_"));
  return route.replace(/[^/]+/g, (part) => isRecord(part) ? "*" : part);
}
function digest(...parts) {
  return shortDigest(JSON.stringify(parts));
}
function fileNameFor({ file, selector }) {
  const words = `${path.posix.basename(file).split(".")[0]} ${selector}`.toLowerCase().match(/[a-z\d]+/g) ?? [];
  return `${words.join("-").slice(0, 60)}-${digest(file, selector)}`;
}

export {
  positionIn,
  routeOf,
  digest,
  fileNameFor
};
