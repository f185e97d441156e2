import type { Context } from 'hono';
import { readVideo } from '../../results/videos.ts';

/** A browser can seek in a video only if it may ask for a part of it. */
export async function sendVideo(context: Context, folder: string, name: string): Promise<Response> {
  const video = await readVideo(folder, name);
  if (!video) return context.notFound();
  const headers = { 'content-type': 'video/webm', 'accept-ranges': 'bytes' };
  const [, from, to] = /^bytes=(\d+)-(\d*)$/.exec(context.req.header('range') ?? '') ?? [];
  if (!from) return context.body(new Uint8Array(video), 200, headers);
  const [first, last] = [Number(from), Math.min(to ? Number(to) : Infinity, video.length - 1)];
  if (first > last) return context.body(null, 416, { 'content-range': `bytes */${video.length}` });
  const range = `bytes ${first}-${last}/${video.length}`;
  return context.body(new Uint8Array(video.subarray(first, last + 1)), 206, { ...headers, 'content-range': range });
}
