import { text } from 'node:stream/consumers';
import { Ajv } from 'ajv';
import { type Listener, listen } from '../apps/http.ts';

export interface Exchange {
  case: string | undefined;
  messages: { role: string; content: unknown }[];
  /** What the model wrote. It is missing if the server refused, or the CLI stopped waiting. */
  answer?: string;
  error?: string;
  inSchema: boolean;
}

/** Stands between the CLI and a server, so that answers are judged as they were sent and not by the code measured. */
export async function record(
  serverUrl: string,
  currentCase: () => string | undefined,
): Promise<Listener & { exchanges: Exchange[] }> {
  const exchanges: Exchange[] = [];
  const listener = await listen(async (request, response) => {
    const body = await text(request);
    const { messages, format, response_format } = JSON.parse(body);
    const exchange: Exchange = { case: currentCase(), messages, inSchema: false };
    // Ollama is also asked what a model can do, which is no question to the model.
    if (messages) exchanges.push(exchange);
    const abandoned = new AbortController();
    response.on('close', () => abandoned.abort());
    try {
      const headers = { 'content-type': 'application/json' };
      const reply = await fetch(serverUrl + request.url, { method: 'POST', headers, body, signal: abandoned.signal });
      const sent = await reply.text();
      response.writeHead(reply.status, headers).end(sent);
      if (!reply.ok) throw new Error(`HTTP ${reply.status}: ${sent}`);
      const { message, choices } = JSON.parse(sent);
      exchange.answer = String((message ?? choices[0].message).content);
      exchange.inSchema = new Ajv().validate(format ?? response_format.json_schema.schema, JSON.parse(exchange.answer));
    } catch (error) {
      exchange.error = String(error);
      if (!response.headersSent) response.destroy();
    }
  });
  return { ...listener, exchanges };
}
