import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LEVEL_WORD,
  declaredId,
  levelInLine
} from "./chunk-A3G5UFHS.js";

// src/diagnose/logs/failure-words.ts
var IRRELEVANT = /(?<!\S)\/\S*|(?<![\w.])[\w.]+"?[=:] ?(?:0|null|nil|<nil>|None|false|""|-)(?![^\s,}])/g;
var FAILURE = /error|exception|fail|panic|fatal|crash|unhandled|uncaught|\b(?:err|threw|thrown|cannot|can't|could(?: not|n't)|unable)\b/i;
var STATUS_5XX = /(?:\b(?:GET|HEAD|POST|PUT|PATCH|DELETE) \S{1,500}(?: HTTP\/[\d.]+"?)? |status\w{0,5}"?[=:] ?)5\d\d\b(?! ms|\.\d)/;
function mentionsFailure(line) {
  return FAILURE.test(line.replace(IRRELEVANT, "")) || STATUS_5XX.test(line);
}

// src/diagnose/logs/stacks.ts
var MOST_LOOSE_LINES = 12;
var INSPECTED_LENGTH = 1e3;
var STAMP = String.raw`\d{4}[-/]\d\d[-/]\d\d|\d\d:\d\d:\d\d|\d\d?:\d\d[AP]M|[A-Z][a-z]{2} +\d\d? \d\d:|[IWEF]\d{4} `;
var NEW_ENTRY = new RegExp(
  String.raw`^ {0,2}\[?(?:${STAMP}|(?:${LEVEL_WORD})\b)|^(?:\{|(?:time|ts|level)=|(?:GET|POST|PUT|PATCH|DELETE) /|\S+ - \S+ \[)`
);
var FRAME = /^\s+(?:at \S|File ".*", line \d|\S+\.go:\d)/;
var GO_FILE = /^\s+\S+\.go:\d/;
var GOROUTINE = /^goroutine \d+ .*\[.*\]:$/;
var TRACEBACK = /Traceback \(most recent call last\):$/;
var PYTHON_CHAIN = /^(?:During handling of the above exception|The above exception was the direct cause)/;
var ERROR_LINE = /^(?:Uncaught )?[\w.$]*(?:Error|Exception|Throwable)\w*(?: \[\w+\])?(?::|$)|^panic: |^Exception in thread /;
var NAMES_ERROR = /Error\b|Exception\b|\bpanic\b/;
function hasStack(text) {
  return text.split("\n").some((line) => FRAME.test(line));
}
function endOfEntry(lines, start, finder) {
  const head = lines[start] ?? "";
  if (/^\{.*\}$/.test(head) || head.endsWith("}") && head.includes('"stack":"')) return start + 1;
  const level = levelInLine(head) ?? "";
  const isBelowWarning = ["trace", "debug", "info"].includes(level);
  const owners = new Set(ownersOf(head, finder));
  const entry = {
    phase: TRACEBACK.test(head) ? "python" : "open",
    isRoutine: isBelowWarning || !["error", "fatal"].includes(level) && !mentionsFailure(head.slice(0, INSPECTED_LENGTH)),
    isBelowWarning,
    namesError: NAMES_ERROR.test(head)
  };
  let end = start + 1;
  let loose = 0;
  for (let index = end; index < lines.length && index - end <= MOST_LOOSE_LINES; index++) {
    const whole = lines[index] ?? "";
    if (whole.trim() === "") continue;
    const named = ownersOf(whole, finder);
    const line = whole.slice(0, INSPECTED_LENGTH);
    if (NEW_ENTRY.test(line) || owners.size > 0 && named.length > 0 && !named.some((id) => owners.has(id))) break;
    const next = phaseAfter(line, entry, loose);
    if (next === "foreign" || next === "unsure" && named.length > 0) break;
    if (next === "unsure") {
      loose++;
      continue;
    }
    entry.phase = next;
    entry.isRoutine &&= next === "open";
    entry.namesError ||= NAMES_ERROR.test(line);
    for (const id of named) owners.add(id);
    end = index + 1;
    loose = 0;
  }
  return end;
}
function ownersOf(line, finder) {
  const declared = declaredId(line);
  return declared ? [...finder.in(line), declared] : finder.in(line);
}
function phaseAfter(line, entry, loose) {
  const { phase } = entry;
  const awaitsStack = phase === "open" && !entry.isRoutine;
  if (PYTHON_CHAIN.test(line) || line.startsWith("Caused by: "))
    return phase === "closed" || awaitsStack ? "open" : "foreign";
  if (/^\s/.test(line)) return phaseAfterIndented(line, entry, loose);
  if (TRACEBACK.test(line)) return awaitsStack && loose === 0 ? "python" : "foreign";
  if (GOROUTINE.test(line)) return awaitsStack || phase === "go" && loose === 0 ? "go" : "foreign";
  if (phase === "python") return "closed";
  if (ERROR_LINE.test(line)) return awaitsStack && loose === 0 ? "open" : "foreign";
  return loose === 0 && /^[}\]]+,?$/.test(line) ? phase : "unsure";
}
function phaseAfterIndented(line, { phase, isBelowWarning, namesError }, loose) {
  if (!FRAME.test(line)) return loose === 0 ? phase : "unsure";
  if (isBelowWarning && !namesError) return "foreign";
  if (GO_FILE.test(line)) return loose <= 2 && (phase === "go" || phase === "open") ? "go" : "foreign";
  if (loose > 0 && !(phase === "open" && namesError)) return "foreign";
  return phase === "python" ? phase : "closed";
}

export {
  mentionsFailure,
  MOST_LOOSE_LINES,
  hasStack,
  endOfEntry
};
