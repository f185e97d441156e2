import { createRequire as __createRequire } from 'node:module';
const require = __createRequire(import.meta.url);
import {
  LIMITS,
  Source,
  buildSuite
} from "./chunk-HVI2NYVJ.js";
import {
  filesFor
} from "./chunk-3YUJRKNZ.js";
import {
  SuiteError,
  messageOf
} from "./chunk-FBBDEXPI.js";

// src/suite/load.ts
import fs from "node:fs";
import path from "node:path";
var SUITE_FILES = "**/*.tripwire.{yaml,yml}";
async function loadSuites(patterns, loadOptions) {
  const files = new Set(
    (await Promise.all(patterns.map((pattern) => filesFor(pattern, SUITE_FILES, "*.tripwire.yaml")))).flat().map(displayPath)
  );
  const setups = /* @__PURE__ */ new Map();
  const loadSetup = (file, inheritedUrl) => {
    const setup = buildSuite(readSource(displayPath(file)), { ...loadOptions, inheritedUrl });
    const key = `${setup.file} ${setup.baseUrl}`;
    if (!setups.has(key)) setups.set(key, { ...setup, isolation: "suite" });
    return setups.get(key);
  };
  const loaded = [...files].map((file) => {
    try {
      return { file, suite: buildSuite(readSource(file), loadOptions, loadSetup), problems: [] };
    } catch (error) {
      if (!(error instanceof SuiteError)) throw error;
      return { file, problems: error.problems };
    }
  });
  const own = loaded.filter(({ file }) => ![...setups.values()].some((setup) => setup.file === file));
  const suites = own.flatMap(({ suite }) => suite ?? []);
  const problems = [...own.flatMap((entry) => entry.problems), ...repeatedIds([...setups.values(), ...suites])];
  if (problems.length > 0)
    throw new SuiteError([...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()]);
  return suites;
}
function repeatedIds(suites) {
  return suites.flatMap((suite) => {
    const { file, id } = suite;
    const twin = suites.find((other) => other.id === id);
    if (!twin || twin === suite) return [];
    const message = twin.file === file ? "this setup is used with two base URLs; give it a 'base_url' of its own, or run those suites apart" : `${twin.file} also has the id '${id}'; give one of them an 'id' of its own`;
    return [{ file, line: readSource(file).lineOf(["id"]), message }];
  });
}
function displayPath(file) {
  return path.relative(".", file).replaceAll(path.sep, "/");
}
function readSource(file) {
  const refusal = (message) => new SuiteError([{ file, line: 1, message }]);
  let text;
  try {
    const { size } = fs.statSync(file);
    if (size > LIMITS.fileBytes)
      throw new Error(`its ${size} bytes are more than the limit of ${LIMITS.fileBytes}; split it`);
    text = new TextDecoder("utf-8", { fatal: true }).decode(fs.readFileSync(file));
  } catch (error) {
    throw refusal(
      error instanceof TypeError ? "the file is not UTF-8 text; save it as UTF-8" : `cannot read the file: ${messageOf(error)}`
    );
  }
  return new Source(file, text);
}

export {
  loadSuites
};
