import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  endOfEntry
} from "./chunk-5DX3GODT.js";
import {
  instantAt
} from "./chunk-X7YXKLP6.js";
import {
  LEVEL_WORD,
  isRecord
} from "./chunk-A3G5UFHS.js";
import {
  parseJson
} from "./chunk-NVBJSW4V.js";

// src/diagnose/logs/prefixes.ts
import { stripVTControlCharacters } from "node:util";
var ISO = String.raw`\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d)`;
var HOST = String.raw`(?!(?:${LEVEL_WORD}) )[\w.-]+`;
var SOURCE = /^(?:(?:[\w.-]+[-_]\d+ +|\d+\|[\w.@-]+ *)\||\[pod\/[\w./-]+\])(?: |$)/;
var STAMP = new RegExp(
  `^(?:${[
    String.raw`\d{4}-\S+ std(?:out|err) [FP]`,
    // Kubernetes' runtimes
    String.raw`[A-Z][a-z]{2} +\d\d? [\d:.]{8,15} ${HOST} [\w./@-]+(?:\[\d+\])?:`,
    // syslog, journald
    String.raw`${ISO} ${HOST} [\w./@-]+\[\d+\]:`,
    // the same, with full dates
    String.raw`\d{4}-\d\d-\d\dT[\d:]{8}\.\d{9}(?:Z|[+-]\d\d:\d\d)`,
    // Docker's and kubectl's --timestamps
    String.raw`\d{4}-\d\d-\d\d[T ][\d:.,]{8,18}(?: ?[Z+-][\d:]{0,5})?:?(?= \{")`
    // any time before JSON
  ].join("|")})(?: |$)`,
  "i"
);
var BEFORE_FRAME = /^[^\s{][^\\{]{0,300}?(?=\s(?: {2,8}|\t)(?:at \S|File "[^"]+", line \d|\S+\.go:\d+(?: \+0x\w+)?$))/;
var CLOCK = /\d\d:\d\d:\d\d(?:[.,]\d+)?/g;
function unwrapped(raw, finder) {
  const json = raw.startsWith('{"log":"') ? parseJson(raw) : void 0;
  const docker = isRecord(json) && "stream" in json ? json : void 0;
  const line = stripVTControlCharacters(docker ? String(docker.log) : raw).replace(/^\uFEFF/, "").trimEnd().replace(SOURCE, "");
  const found = STAMP.exec(line)?.[0] ?? "";
  const stamp = found && finder.mayBeIn(found) ? "" : found;
  return { text: line.slice(stamp.length), instant: instantAt(docker ? String(docker.time) : stamp) };
}
function withoutRepeatedPrefixes(lines) {
  const bare = [...lines];
  for (let index = 0, done = 0; index < lines.length; index++) {
    const prefix = BEFORE_FRAME.exec(lines[index] ?? "")?.[0];
    if (!prefix) continue;
    const shape = prefix.replace(CLOCK, "");
    const hasPrefix = (line = "") => line.length >= prefix.length && line.slice(0, prefix.length).replace(CLOCK, "") === shape && line.charAt(prefix.length).trim() === "";
    let first = index;
    while (first > done && hasPrefix(lines[first - 1])) first--;
    while (hasPrefix(lines[index + 1])) index++;
    done = index + 1;
    for (let next = first + 1; next < done; next++) bare[next] = lines[next]?.slice(prefix.length + 1) ?? "";
  }
  return bare;
}

// src/diagnose/logs/lines.ts
function entriesIn(rawLines, finder) {
  const printed = rawLines.map((raw) => unwrapped(raw, finder));
  const lines = withoutRepeatedPrefixes(printed.map(({ text }) => text));
  const entries = [];
  let end = 0;
  for (const [start, { text, instant }] of printed.entries()) {
    if (start < end || lines[start] === "") continue;
    lines[start] = text;
    end = endOfEntry(lines, start, finder);
    entries.push({ text: lines.slice(start, end).join("\n"), start, end, instant });
  }
  return entries;
}

export {
  entriesIn
};
