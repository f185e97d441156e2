import type { AnswerSchema } from './schema.ts';

export interface ModelRequest {
  system: string;
  prompt: string;
  schema: AnswerSchema;
  /** A PNG or a JPEG. */
  image?: Buffer;
}

export interface Reply {
  text: string;
  ending: 'complete' | 'refused' | 'cut_off' | 'off_schema';
  inputTokens: number;
  outputTokens: number;
}

/** Sends one single-turn request. Retries, deadlines and validation are the client's, the same for every service. */
export type Provider = (request: ModelRequest, signal: AbortSignal) => Promise<Reply>;

/** The service answered, but not with a reply. The message is in its own words. */
export class ServiceError extends Error {
  readonly status: number;
  readonly headers: Headers;

  constructor(status: number, message: string, headers: Headers = new Headers()) {
    super(message);
    this.status = status;
    this.headers = headers;
  }
}

/** The model takes no images, and the service would not have said so. */
export class NoVisionError extends Error {}

export function mediaTypeOf(image: Buffer): 'image/jpeg' | 'image/png' {
  return image[0] === 0xff ? 'image/jpeg' : 'image/png';
}
