// The sentences that a suite may use besides the grammar's: those under `define`, and those of plug-ins.
import fs from 'node:fs';
import path from 'node:path';
import { nearestOf, piecesOf } from '../language/own-calls.ts';
import { type Binding, type OwnPattern, ownPatternOf, shapeOf } from '../language/own-pattern.ts';
import { cached } from '../shared/cached.ts';
import { SuiteError } from '../shared/errors.ts';
import { clip } from '../shared/text.ts';
import { type Entry, stepsIn } from './entries.ts';
import { LIMITS } from './limits.ts';
import { displayPath, readSource } from './read-source.ts';
import { checkPlaceholders } from './references.ts';
import { sentencesSchema, type WrittenSentences, type WrittenStep } from './schema.ts';
import type { Source } from './source.ts';
import { validate } from './validate.ts';

/** What the project's settings add to every suite. */
export interface ProjectSentences {
  /** Files that hold `define`. */
  use?: string[];
  plugins?: { name: string; sentences?: Record<string, unknown> }[];
  /** Takes the place of reading those files, to try an edit before it is saved. */
  read?: (file: string) => Source;
}

export interface OwnSentence {
  /** As it was defined, with its parameters in braces. */
  text: string;
  pattern: OwnPattern;
  /** For a plug-in's sentence, the plug-in's name. */
  file: string;
  line: number;
  /** Undefined for a plug-in's sentence. */
  steps: Entry<WrittenStep>[] | undefined;
}

/** A stretch of a step: a call of an own sentence, or words for the grammar. */
export interface Clause {
  text: string;
  call?: { sentence: OwnSentence; binding: Binding };
}

type Written = Entry<{ do?: string; assert?: string; check?: unknown }>;

const CONDITION = /^((and|but|then) )?(if|unless|in case|optionally)\b/i;

export class OwnSentences {
  readonly all: OwnSentence[] = [];
  /** Each file that was read, with the mistakes in it. */
  readonly sources: Source[] = [];
  /** Whether sentences use each other in a loop or too deeply, so that they cannot be expanded. */
  isEndless = false;
  readonly #sourceOf: (file: string) => Source;
  readonly #shapes = new Map<string, OwnSentence>();
  readonly #clauses = new WeakMap<object, Clause[]>();
  readonly #sizes = new Map<OwnSentence, number>();
  readonly #depths = new Map<OwnSentence, number>();

  constructor(
    suite: Source,
    written: WrittenSentences,
    { use = [], plugins = [], read = readSource }: ProjectSentences,
  ) {
    this.#sourceOf = read;
    this.sources.push(suite);
    for (const { name, sentences = {} } of plugins)
      for (const text of Object.keys(sentences))
        this.#add({ text, file: name, line: 1, steps: undefined }, (message) => {
          throw new SuiteError([{ file: name, line: 1, message }]);
        });
    for (const file of use) this.#readFile(file);
    this.#read(suite, written);
    for (const sentence of this.all) this.#measure(sentence, []);
  }

  /** The clauses of a step or assertion, or none if it holds no own sentence. */
  clausesOf(entry: Written): Clause[] {
    const { written } = entry;
    return cached(this.#clauses, written, () =>
      this.#split((written.check ? '' : (written.do ?? written.assert)) ?? '', entry),
    );
  }

  /** How many steps it comes to. */
  sizeOf(entry: Written): number {
    const ofSentence = (sentence: OwnSentence): number =>
      cached(this.#sizes, sentence, () => sentence.steps?.reduce((sum, step) => sum + this.sizeOf(step), 0) ?? 1);
    return this.clausesOf(entry).reduce((sum, { call }) => sum + (call ? ofSentence(call.sentence) : 1), 0) || 1;
  }

  #split(text: string, { source, at }: Written): Clause[] {
    const pieces = piecesOf(text, this.all);
    return pieces.map(({ text: words, fits: [call, other] }, index): Clause => {
      if (call && other && call.sentence !== other.sentence)
        source.complain(
          at,
          `two sentences fit this step: ${described(call.sentence)} and ${described(other.sentence)}`,
        );
      else if (call && other)
        source.complain(at, `this step fits ${described(call.sentence)} in two ways; put its arguments in quotes`);
      else if (call && pieces.slice(0, index).some((before) => CONDITION.test(before.text)))
        source.complain(at, `${described(call.sentence)} cannot follow a condition; put the condition in its steps`);
      return { text: words, call };
    });
  }

  /** Advice for a step that may be a mistyped own sentence. */
  hintFor(text: string): string | undefined {
    const nearest = nearestOf(text, this.all);
    return nearest && `Did you mean ${described(nearest)}?`;
  }

  #readFile(file: string): void {
    if (this.sources.some((source) => source.file === displayPath(file))) return;
    const source = this.#sourceOf(file);
    this.sources.push(source);
    const written = validate(source, sentencesSchema, 'a file of own sentences');
    if (!written) throw new SuiteError(source.problems);
    this.#read(source, written);
  }

  #read(source: Source, { use = [], define = {} }: WrittenSentences): void {
    for (const [index, name] of use.entries()) {
      const file = path.resolve(source.file, '..', name);
      if (fs.existsSync(file) && fs.statSync(file).isFile()) this.#readFile(file);
      else source.complain(['use', index], `there is no file '${name}'; the path starts at this file's folder`);
    }
    for (const [text, written] of Object.entries(define)) {
      const at = ['define', text];
      const steps = stepsIn(source, written, at);
      if (steps.length === 0) source.complain(at, `'${text}' needs at least one step`);
      this.#add({ text, file: source.file, line: source.lineOf(at), steps }, (message) => source.complain(at, message));
      const added = this.all.at(-1);
      if (added?.steps === steps) checkPlaceholders(source, at, written, added.pattern.parameters);
    }
  }

  #add(written: Omit<OwnSentence, 'pattern'>, complain: (message: string) => void): void {
    if (this.all.length === LIMITS.sentences) {
      const message = `a suite can use at most ${LIMITS.sentences} own sentences, and this is one more`;
      throw new SuiteError([{ file: written.file, line: written.line, message }]);
    }
    const pattern = ownPatternOf(written.text);
    const twin = typeof pattern !== 'string' && this.#shapes.get(shapeOf(pattern));
    if (typeof pattern === 'string') complain(`'${written.text}' cannot be defined: ${pattern}`);
    else if (twin) complain(`'${written.text}' fits the same sentences as ${described(twin)}`);
    else {
      const sentence = { ...written, pattern };
      this.#shapes.set(shapeOf(pattern), sentence);
      this.all.push(sentence);
    }
  }

  /** How many sentences deep this one goes. An argument is never read as a sentence, so that is known before any call. */
  #measure(sentence: OwnSentence, callers: OwnSentence[]): number {
    const known = this.#depths.get(sentence);
    if (known !== undefined || this.isEndless) return known ?? 0;
    const trail = [...callers, sentence];
    let depth = 1;
    for (const entry of sentence.steps ?? []) {
      for (const inner of this.clausesOf(entry).flatMap(({ call }) => call?.sentence ?? [])) {
        if (trail.includes(inner)) {
          const loop = [...trail.slice(trail.indexOf(inner)), inner].map(({ text }) => `'${text}'`);
          this.#refuse(entry, `sentences use each other in a loop: ${clip(loop.join(' → '), 500)}`);
        } else if (trail.length < LIMITS.nesting) depth = Math.max(depth, 1 + this.#measure(inner, trail));
        if (trail.length === LIMITS.nesting || depth > LIMITS.nesting)
          this.#refuse(entry, `own sentences are nested more than ${LIMITS.nesting} deep, the limit`);
      }
    }
    this.#depths.set(sentence, depth);
    return depth;
  }

  #refuse({ source, at }: Entry<WrittenStep>, message: string): void {
    if (!this.isEndless) source.complain(at, message);
    this.isEndless = true;
  }
}

function described({ text, file, line, steps }: OwnSentence): string {
  return `'${text}' (${steps ? `${file}:${line}` : `plug-in ${file}`})`;
}
