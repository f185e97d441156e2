import { documentOf, KEY, refuseUnless } from './service.ts';

/** A user's own endpoint. Its `format` is 'array', 'lines' or 'wrapped'; `trace` on a line files it under that id. */
export const endpoint = {
  env: (url) => ({ LOG_HTTP_URL: `${url}/traces/{trace_id}/logs`, LOG_HTTP_TOKEN: KEY }),
  errorBody: (error) => ({ error }),
  serve({ method, url, headers }, records, { format = 'array' }) {
    refuseUnless(headers.authorization === `Bearer ${KEY}`, 401, 'wrong token');
    const [, id] = /^\/traces\/([^/]+)\/logs$/.exec(url.pathname) ?? [];
    refuseUnless(method === 'GET' && id, 400, 'no such route');
    const wanted = decodeURIComponent(id);
    const lines = records
      .filter(({ line, trace }) => trace === wanted || line.includes(wanted))
      .map(({ line }) => line);
    refuseUnless(lines.length > 0, 404, 'no such trace');
    return { array: lines.map(documentOf), lines: lines.join('\n'), wrapped: { logs: lines } }[format];
  },
};
