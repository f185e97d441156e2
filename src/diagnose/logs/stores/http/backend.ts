import pLimit from 'p-limit';
import { parseJson } from '../../../../shared/json.ts';
import { type Backend, LogStoreError, NEVER, type Search } from '../../backend.ts';
import { isRecord } from '../../fields.ts';
import { IdFinder } from '../../ids.ts';
import { isBefore } from '../../instant.ts';
import { entriesIn } from '../../lines.ts';
import { type ParsedEntry, readRecord, readText } from '../../read.ts';
import { refusal, request } from '../../request.ts';
import type { HttpSettings } from './definition.ts';
import { ID_PLACEHOLDER } from './definition.ts';

const AT_ONCE = 4;
const LIST_KEYS = ['logs', 'entries', 'lines', 'data', 'results', 'items'];

export function httpBackend({ url, headers }: HttpSettings, search: Search): Backend {
  async function collect(id: string): Promise<void> {
    const call = {
      url: url.replaceAll(ID_PLACEHOLDER, encodeURIComponent(id)),
      headers,
      check: { address: 'LOG_HTTP_URL', key: 'LOG_HTTP_TOKEN' },
    };
    const reply = await request(call, search);
    if (reply.status === 404) return;
    if (reply.status >= 300) throw refusal(reply, call);
    if (/^\s*<(?:!doctype|html)/i.test(reply.text)) {
      throw new LogStoreError('sent a web page in place of logs; check LOG_HTTP_URL and LOG_HTTP_TOKEN', NEVER);
    }
    const finder = new IdFinder([id]);
    // The endpoint has filtered by id, so only entries that name another trace are dropped. An id of zeros means no
    // trace.
    const entries = parseEntries(reply.text, finder)
      .filter(({ instant }) => !isBefore(search.from, instant))
      .filter(({ traceId = '0', whole }) => /^0+$/.test(traceId) || finder.in(whole).length > 0);
    const isTimed = entries.every(({ time }) => time !== undefined);
    for (const [index, { entry, time = 0 }] of entries.entries()) {
      search.matches.add([id], entry, { key: index, order: isTimed ? time : index });
    }
  }

  async function poll(): Promise<void> {
    const errors: unknown[] = [];
    // After a 500 for one id the others may still work. After a refused key or a rate limit they will not.
    const isFatal = (problem: unknown): boolean => !(problem instanceof LogStoreError) || problem.retryAfterMs > 0;
    const collectUnlessFailed = async (id: string): Promise<void> => {
      if (errors.length >= AT_ONCE || errors.some(isFatal)) return;
      await collect(id).catch((error: unknown) => errors.push(error));
    };
    const limit = pLimit(AT_ONCE);
    await Promise.all(search.ids.map((id) => limit(collectUnlessFailed, id)));
    if (errors.length > 0) throw errors.find(isFatal) ?? errors[0];
  }

  return { firstPauseMs: 1000, poll };
}

function parseEntries(body: string, finder: IdFinder): ParsedEntry[] {
  const json = parseJson(body);
  if (json === undefined && /^\s*\[\s*[{"]/.test(body)) throw new LogStoreError('sent a JSON array that is cut short');
  const list: unknown = isRecord(json) ? LIST_KEYS.map((key) => json[key]).find(Array.isArray) : json;
  if (list === null) return [];
  if (Array.isArray(list) && list.some(isRecord)) {
    return list.flatMap((item) => (isRecord(item) ? readRecord(item) : typeof item === 'string' ? readText(item) : []));
  }
  const text = Array.isArray(list) ? list.join('\n') : body;
  return entriesIn(text.split('\n'), finder).map((printed) => {
    const parsed = readText(printed.text);
    return { ...parsed, instant: printed.instant ?? parsed.instant };
  });
}
