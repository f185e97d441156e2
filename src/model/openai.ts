import * as z from 'zod';
import { postJson } from './http.ts';
import { type ModelRequest, mediaTypeOf, type Provider, type Reply, ServiceError } from './provider.ts';
import { withSchema } from './schema.ts';
import type { ModelSettings } from './settings.ts';

/** Answers are short, but reasoning tokens count against the same limit. */
const MAX_TOKENS = 4096;

const ENDINGS: Record<string, Reply['ending']> = { length: 'cut_off', content_filter: 'refused' };

const choice = z.object({
  message: z.object({ content: z.string().nullish(), refusal: z.string().nullish() }).optional(),
  finish_reason: z.string().nullish(),
});
const reply = z.object({
  choices: z.tuple([choice], choice),
  usage: z.object({ prompt_tokens: z.number().catch(0), completion_tokens: z.number().catch(0) }).nullish(),
});

export function connect(settings: ModelSettings): Provider {
  let temperature: number | undefined = 0;
  const send: Provider = async (request, signal) => {
    const body = { ...parameters(settings.name, request), temperature };
    try {
      return replyOf(await postJson(settings, { path: '/chat/completions', body, reply }, signal));
    } catch (error) {
      // Local models need a temperature of 0 for repeatable answers. Reasoning models refuse it, and only this error
      // shows which kind a model is.
      const refused = error instanceof ServiceError && error.status === 400 && /temperature/i.test(error.message);
      if (!refused || body.temperature === undefined) throw error;
      temperature = undefined;
      return send(request, signal);
    }
  };
  return send;
}

function parameters(model: string, { system, prompt, schema, image }: ModelRequest): object {
  const url = image && `data:${mediaTypeOf(image)};base64,${image.toString('base64')}`;
  const parts = [
    { type: 'image_url', image_url: { url } },
    { type: 'text', text: prompt },
  ];
  return {
    model,
    messages: [
      { role: 'system', content: withSchema(system, schema) },
      { role: 'user', content: image ? parts : prompt },
    ],
    response_format: { type: 'json_schema', json_schema: { name: 'answer', strict: true, schema } },
    max_completion_tokens: MAX_TOKENS,
  };
}

function replyOf({ choices: [{ message, finish_reason }], usage }: z.infer<typeof reply>): Reply {
  return {
    text: message?.content ?? '',
    ending: message?.refusal ? 'refused' : (ENDINGS[finish_reason ?? ''] ?? 'complete'),
    inputTokens: usage?.prompt_tokens ?? 0,
    outputTokens: usage?.completion_tokens ?? 0,
  };
}
