import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  declaredId,
  fieldsOf,
  isRecord,
  levelInLine,
  levelNamed,
  levelOfSeverity,
  parseLogfmt,
  textIn,
  timeIn,
  trailingFields
} from "./chunk-A3G5UFHS.js";
import {
  parseJson
} from "./chunk-NVBJSW4V.js";

// src/diagnose/logs/instant.ts
var ZONED = /^\[?(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,]\d{1,9})? ?(Z|UTC|[+-]\d\d:?\d\d)(?![\w-])/;
var EPOCH = /^(1[6-9]\d{8}|2\d{9})(?:\.\d+|(?:\d{3}){0,3})$/;
var KEYS = ["timestamp", "time", "ts", "timeunixnano", "timemillis", "instantepochsecond", "asctime"];
function instantAt(text) {
  const [, day, time, zone] = ZONED.exec(text) ?? [];
  return zone ? Date.parse(`${day}T${time}${zone.replace("UTC", "Z")}`) || void 0 : void 0;
}
function instantIn(fields) {
  const text = textIn(fields, KEYS) ?? "";
  const seconds = EPOCH.exec(text)?.[1];
  return seconds ? Number(seconds) * 1e3 : instantAt(text);
}
function isBefore(from, instant) {
  return instant !== void 0 && instant < from.getTime();
}

// src/diagnose/logs/read.ts
import { stripVTControlCharacters } from "node:util";

// src/diagnose/logs/listed-frames.ts
function listedStack(fields) {
  return structlogTraceback(fields.get("exception")) || log4jStack(fields, "thrown");
}
function log4jStack(fields, path) {
  const frames = fields.get(`${path}extendedstacktrace`);
  if (!Array.isArray(frames)) return "";
  const cause = log4jStack(fields, `${path}cause`);
  return [
    ["name", "message"].flatMap((key) => textIn(fields, [path + key]) ?? []).join(": "),
    ...frames.filter(isRecord).map(({ class: owner, method, file, line }) => {
      const place = file && Number(line) > 0 ? `${file}:${line}` : "Unknown Source";
      return `	at ${owner}.${method}(${place})`;
    }),
    ...cause ? [`Caused by: ${cause}`] : []
  ].join("\n");
}
function structlogTraceback(exceptions) {
  if (!Array.isArray(exceptions)) return "";
  const tracebacks = exceptions.filter(isRecord).filter(({ exc_type }) => exc_type).map(({ exc_type, exc_value, frames }) => [
    "Traceback (most recent call last):",
    ...[frames].flat().filter(isRecord).map(({ filename, lineno, name }) => `  File "${filename}", line ${lineno}, in ${name}`),
    `${exc_type}: ${exc_value}`
  ]);
  return tracebacks.reverse().map((lines) => lines.join("\n")).join("\n\nDuring handling of the above exception, another exception occurred:\n\n");
}

// src/diagnose/logs/read.ts
var keys = (list) => list.split(" ");
var MESSAGE = keys(
  "message msg body bodystringvalue bodytext bodymessage event log textpayload shortmessage line text"
);
var ERROR_TYPE = keys(
  "exceptiontype errortype errorkind errtype errname errorname errorclass exceptionclass exceptionexceptionclass exctype thrownname"
);
var ERROR_MESSAGE = keys(
  "exceptionmessage errormessage errmessage errormsg exceptionexceptionmessage thrownmessage error err"
);
var STACK = keys(
  "exceptionstacktrace exceptionstack errorstacktrace errorstack errstack stacktrace excinfo exctext exception traceback errorverbose thrownextendedstacktrace stack"
);
var LEVEL = keys("level levelname loglevel severitytext severity lvl status detectedlevel");
var TRACE_ID = keys("traceid ddtraceid oteltraceid");
function readText(raw) {
  const text = plain(raw);
  const json = /^\s*\{/.test(text) ? parseJson(text) : void 0;
  if (isRecord(json)) return readRecord(json, text);
  const [head = "", ...rest] = text.split("\n");
  const pairs = parseLogfmt(head);
  if (pairs && textIn(fieldsOf(pairs), [...MESSAGE, ...ERROR_MESSAGE, ...STACK])) {
    const parsed = readRecord(pairs);
    return { ...parsed, entry: { ...parsed.entry, text: [parsed.entry.text, ...rest].join("\n") }, whole: text };
  }
  const { words = "", fields } = trailingFields(head) ?? {};
  const shown = fields && textIn(fields, STACK) ? [withError(words, fields), ...rest].join("\n") : text;
  return {
    entry: entryOf(levelInLine(head), shown),
    whole: text,
    traceId: declaredId(text),
    instant: instantAt(head)
  };
}
function readRecord(record, source = JSON.stringify(record)) {
  const fields = fieldsOf(record);
  const message = textIn(fields, MESSAGE);
  const inner = message === void 0 ? void 0 : readText(message);
  const isWrapper = inner !== void 0 && inner.entry.text !== plain(message ?? "");
  const ownLevel = levelIn(fields);
  const level = isWrapper ? inner.entry.level ?? ownLevel : ownLevel ?? inner?.entry.level;
  return {
    entry: entryOf(level, withError(inner?.entry.text ?? "", fields) || "(no message)"),
    whole: `${source}
${inner?.whole ?? ""}`,
    traceId: textIn(fields, TRACE_ID) ?? inner?.traceId,
    time: timeIn(fields) ?? inner?.time,
    instant: instantIn(fields) ?? inner?.instant
  };
}
function entryOf(level, text) {
  return level ? { level, text } : { text };
}
function plain(text) {
  return stripVTControlCharacters(text).replaceAll("\r\n", "\n").trimEnd();
}
function levelIn(fields) {
  const named = LEVEL.map((key) => textIn(fields, [key])).filter(
    (text, index) => index === 0 || !Number.isFinite(Number(text))
  );
  return named.map((text) => levelNamed(plain(text ?? ""))).find(Boolean) ?? levelOfSeverity(textIn(fields, ["severitynumber", "severity"]));
}
function withError(message, fields) {
  const stack = withRealNewlines(plain(textIn(fields, STACK) ?? listedStack(fields)));
  const parts = [textIn(fields, ERROR_TYPE), textIn(fields, ERROR_MESSAGE)].flatMap(
    (part) => part ? [plain(part)] : []
  );
  const headline = parts.every((part) => stack.includes(part)) ? "" : parts.join(": ");
  const sections = [message, headline === message ? "" : headline, message.includes(stack) ? "" : stack];
  return sections.filter(Boolean).join("\n");
}
function withRealNewlines(stack) {
  if (stack.includes("\n") || !/\\n(?: |\\t)/.test(stack)) return stack;
  return stack.replace(/(?:\\r)?\\n/g, "\n").replaceAll("\n\\t", "\n	");
}

export {
  instantAt,
  isBefore,
  readText,
  readRecord
};
