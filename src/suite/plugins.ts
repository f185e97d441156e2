// Imports plug-ins and checks their shape.
import fs from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parse } from '@babel/parser';
import { messageOf, SuiteError } from '../shared/errors.ts';
import { asPlugin, lineIn } from '../shared/plugin-errors.ts';
import type { LoadedPlugin } from '../shared/plugin-types.ts';
import { suggestion } from '../shared/text.ts';
import { unlessSlow } from '../shared/time.ts';
import { displayPath } from './read-source.ts';

const KEYS = ['sentences', 'healers'];
const IMPORT_TIMEOUT_MS = 10_000;

/** Paths are absolute or start at the working directory. Whatever is wrong with a plug-in is a `SuiteError`. */
export async function loadPlugins(files: string[], timeoutMs = IMPORT_TIMEOUT_MS): Promise<LoadedPlugin[]> {
  const plugins: LoadedPlugin[] = [];
  for (const name of new Set(files.map(displayPath))) {
    const exported = await defaultExportOf(name, timeoutMs);
    const problem = problemOf(exported);
    if (problem) throw refusal(name, problem);
    const { sentences = {}, healers = [] } = exported as Partial<LoadedPlugin>;
    plugins.push({ name, sentences, healers });
  }
  return plugins;
}

async function defaultExportOf(file: string, timeoutMs: number): Promise<unknown> {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) throw refusal(file, 'there is no such plug-in file');
  const importing: Promise<{ default?: unknown }> = asPlugin(file, () => import(pathToFileURL(file).href));
  const module = await unlessSlow(timeoutMs, importing).catch((error: unknown) => {
    const line = lineIn(file, error) ?? (error instanceof SyntaxError ? lineOfSyntaxError(file) : undefined);
    throw refusal(file, `the plug-in cannot be loaded: ${messageOf(error).split('\n')[0]}`, line);
  });
  if (!module) throw refusal(file, `the plug-in did not finish loading within ${timeoutMs / 1000} s`);
  return module.default;
}

/** Node does not say where a module's syntax error is. */
function lineOfSyntaxError(file: string): number | undefined {
  try {
    parse(fs.readFileSync(file, 'utf8'), { sourceType: 'module', plugins: /ts$/.test(file) ? ['typescript'] : [] });
    return undefined;
  } catch (error) {
    return (error as { loc?: { line: number } }).loc?.line;
  }
}

function problemOf(exported: unknown): string | undefined {
  if (!isPlainObject(exported)) return "a plug-in's default export must be an object with 'sentences' or 'healers'";
  const unknown = Object.keys(exported).find((key) => !KEYS.includes(key));
  if (unknown !== undefined)
    return `a plug-in has 'sentences' and 'healers', but no '${unknown}'${suggestion(unknown, KEYS)}`;
  const { sentences = {}, healers = [] } = exported;
  if (!isPlainObject(sentences)) return "'sentences' must be an object with a function for each sentence";
  const sentence = Object.keys(sentences).find((text) => typeof sentences[text] !== 'function');
  if (sentence !== undefined) return `the sentence '${sentence}' must be a function`;
  if (!Array.isArray(healers)) return "'healers' must be a list of functions";
  const healer = healers.findIndex((one) => typeof one !== 'function');
  return healer < 0 ? undefined : `entry ${healer + 1} of 'healers' must be a function`;
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return ['[object Object]', '[object Module]'].includes(Object.prototype.toString.call(value));
}

function refusal(file: string, message: string, line = 1): SuiteError {
  return new SuiteError([{ file, line, message }]);
}
