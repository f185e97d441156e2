import { setTimeout as sleep } from 'node:timers/promises';
import type { ZodType } from 'zod';
import { parseJson } from '../shared/json.ts';
import { plural } from '../shared/text.ts';
import type { ModelRequest, Provider, Reply } from './provider.ts';
import { classifyFailure } from './request-failure.ts';
import { answerSchema } from './schema.ts';
import type { ModelSettings } from './settings.ts';

/** No usable answer came. The message is one line for the user, and never holds the key. */
export class ModelError extends Error {}

export interface Question<T> {
  system: string;
  prompt: string;
  /** A flat object of strings, numbers, booleans and enums. */
  schema: ZodType<T>;
  image?: Buffer;
}

export interface ModelLimits {
  maxCalls: number;
  /** For one call, with its retries and the waits between them. */
  deadlineMs: number;
}

const RETRIES = 2;
const FIRST_WAIT_MS = 500;

/** Loaded on the first question, so that a run which asks none does not pay for an SDK. */
const PROVIDERS = {
  anthropic: () => import('./anthropic.ts'),
  ollama: () => import('./ollama.ts'),
  openai: () => import('./openai.ts'),
} satisfies Record<ModelSettings['provider'], unknown>;

const UNUSABLE = {
  refused: 'refused to answer',
  cut_off: 'ran out of tokens, and its answer was cut off',
  off_schema: 'did not answer in the form asked for',
} satisfies Record<Exclude<Reply['ending'], 'complete'>, string>;

export class ModelClient {
  /** A call is a question that was sent, however often it was retried. Unusable answers cost tokens too. */
  readonly usage = { calls: 0, input_tokens: 0, output_tokens: 0 };
  readonly #settings: ModelSettings;
  readonly #limits: ModelLimits;
  readonly #signal: AbortSignal;
  readonly #permanentErrors = new Map<'every question' | 'every image', ModelError>();
  #provider: Promise<Provider> | undefined;

  constructor(settings: ModelSettings, limits: ModelLimits, signal: AbortSignal) {
    this.#settings = settings;
    this.#limits = limits;
    this.#signal = signal;
  }

  get name(): string {
    return `${this.#settings.provider}:${this.#settings.name}`;
  }

  /** Gives a validated answer or throws a ModelError. Once the run is cancelled, it throws the signal's reason. */
  async ask<T>({ schema, ...question }: Question<T>): Promise<T> {
    this.#reserveCall(question.image);
    const reply = await this.#send({ ...question, schema: answerSchema(schema) });
    this.usage.input_tokens += reply.inputTokens;
    this.usage.output_tokens += reply.outputTokens;
    if (reply.ending !== 'complete') throw this.#error(UNUSABLE[reply.ending]);
    // Gemini may put a code fence around its JSON.
    const json = parseJson(reply.text.trim().replace(/^```(?:json)?|```$/g, ''));
    if (json === undefined) throw this.#error('gave an answer that is cut off or is not JSON');
    const answer = schema.safeParse(json);
    if (answer.success) return answer.data;
    const problems = answer.error.issues.map(({ path, message }) => [...path, message].join(': '));
    throw this.#error(`${UNUSABLE.off_schema} (${problems[0]?.replace(/\s+/g, ' ')})`);
  }

  /** Counts the call before anything is awaited, so that parallel cases cannot pass the cap together. */
  #reserveCall(image: Buffer | undefined): void {
    this.#signal.throwIfAborted();
    const permanent =
      this.#permanentErrors.get('every question') ?? (image && this.#permanentErrors.get('every image'));
    if (permanent) throw permanent;
    const { maxCalls } = this.#limits;
    if (this.usage.calls >= maxCalls) {
      throw this.#error(`was not asked: the run has reached its cap of ${plural(maxCalls, 'call')}`);
    }
    this.usage.calls++;
  }

  async #send(request: ModelRequest): Promise<Reply> {
    this.#provider ??= PROVIDERS[this.#settings.provider]().then(({ connect }) => connect(this.#settings));
    const provider = await this.#provider;
    const { deadlineMs } = this.#limits;
    const endsAt = Date.now() + deadlineMs;
    const deadline = AbortSignal.timeout(Math.ceil(deadlineMs));
    const signal = AbortSignal.any([this.#signal, deadline]);
    for (let retries = 0; ; retries++) {
      try {
        return await provider(request, signal);
      } catch (error) {
        this.#signal.throwIfAborted();
        if (deadline.aborted) throw this.#error(`did not answer within ${deadlineMs / 1000} s`);
        const failure = classifyFailure(error, this.#settings, request.image !== undefined);
        const { description, affects, waitMs = FIRST_WAIT_MS * 2 ** retries } = failure;
        if (affects === 'every question' || affects === 'every image')
          this.#permanentErrors.set(affects, this.#error(description));
        if (affects !== 'this attempt' || retries === RETRIES) throw this.#error(description);
        if (Date.now() + waitMs >= endsAt) {
          throw this.#error(`${description}; a retry in ${Math.ceil(waitMs / 1000)} s would pass the deadline`);
        }
        await sleep(waitMs, undefined, { signal: this.#signal }).catch(() => this.#signal.throwIfAborted());
      }
    }
  }

  #error(description: string): ModelError {
    return new ModelError(`the model ${this.name} ${description}`);
  }
}
