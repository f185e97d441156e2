import * as z from 'zod';
import { postJson } from './http.ts';
import { NoVisionError, type Provider } from './provider.ts';
import { withSchema } from './schema.ts';
import type { ModelSettings } from './settings.ts';

/**
 * Ollama's default context is 4,096 tokens on most machines. The size is constant, since
 * changing it reloads the model.
 */
const OPTIONS = { temperature: 0, num_ctx: 16_384, num_predict: 512 };

const reply = z.object({
  message: z.object({ content: z.string() }),
  done_reason: z.string().optional(),
  prompt_eval_count: z.number().catch(0),
  eval_count: z.number().catch(0),
});

const details = z.object({ capabilities: z.array(z.string()).optional() });

/** Uses the native API: Ollama's compatible ones cannot set the context's size, and one ignores the schema. */
export function connect(settings: ModelSettings): Provider {
  return async ({ system, prompt, schema, image }, signal) => {
    if (image) await requireVision(settings, signal);
    const body = {
      model: settings.name,
      messages: [
        { role: 'system', content: withSchema(system, schema) },
        { role: 'user', content: prompt, images: image && [image.toString('base64')] },
      ],
      format: schema,
      stream: false,
      think: false,
      // Otherwise Ollama silently truncates a long prompt, and the model answers about only a part of the page.
      truncate: false,
      shift: false,
      options: OPTIONS,
    };
    const answer = await postJson(settings, { path: '/api/chat', body, reply }, signal);
    return {
      text: answer.message.content,
      ending: answer.done_reason === 'length' ? 'cut_off' : 'complete',
      inputTokens: answer.prompt_eval_count,
      outputTokens: answer.eval_count,
    };
  };
}

/** Ollama drops an image that the model cannot take, and lets it answer as if it had looked. */
async function requireVision(settings: ModelSettings, signal: AbortSignal): Promise<void> {
  const request = { path: '/api/show', body: { model: settings.name }, reply: details };
  const { capabilities } = await postJson(settings, request, signal);
  if (!capabilities?.includes('vision')) throw new NoVisionError();
}
