import type { HonoRequest } from 'hono';
import { HTTPException } from 'hono/http-exception';
import * as z from 'zod';

export async function bodyOf<Body>(request: HonoRequest, schema: z.ZodType<Body>): Promise<Body> {
  const parsed = schema.safeParse(await request.json().catch(() => undefined));
  if (parsed.success) return parsed.data;
  throw new HTTPException(400, { message: z.prettifyError(parsed.error) });
}
