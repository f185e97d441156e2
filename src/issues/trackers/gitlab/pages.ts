// Replaces Gitbeaker's paging, which stops if the Link header is missing, and accepts any object as a result.
import * as z from 'zod';

const PAGE_SIZE = 100;

/** A number is NaN if its header is missing, as the total is beyond 10,000 items. */
interface Page {
  data: unknown;
  paginationInfo?: { next: number | null; total: number };
}

type PageReader = (paging: { page: number; perPage: number; showExpanded: true }) => Promise<Page>;

/** Restores `x-next-page` if a proxy dropped it. It is the only sign of a further page that Gitbeaker passes on. */
export function withNextPage(headers: Record<string, string>, page: unknown, body: unknown): Record<string, string> {
  if (typeof page !== 'number' || !Array.isArray(body)) return headers;
  const isLinked = /;\s*rel="?next\b/.test(headers.link ?? '');
  const isFull = body.length >= (Number(headers['x-per-page']) || PAGE_SIZE);
  return isLinked || (isFull && !('x-next-page' in headers)) ? { ...headers, 'x-next-page': `${page + 1}` } : headers;
}

/** Reads pages until the last, or until `isEnough`. Throws if an item may have been missed. */
export async function readPages<T>(
  noun: string,
  item: z.ZodType<T>,
  readPage: PageReader,
  isEnough: (items: T[]) => boolean = () => false,
): Promise<T[]> {
  const items: T[] = [];
  let earlierTotal = 0;
  for (let page = 1; ; page++) {
    const { data, paginationInfo } = await readPage({ page, perPage: PAGE_SIZE, showExpanded: true });
    const found = z.array(item).safeParse(data).data;
    if (!found || !paginationInfo) throw new Error(`GitLab did not answer with a list of ${noun}`);
    items.push(...found);
    const { next, total } = paginationInfo;
    const hasMore = next !== null;
    // If an item is removed meanwhile, the later ones move up, and one of them lands on a page that was already read.
    const isPartial = total < earlierTotal || (hasMore ? found.length === 0 : items.length < total);
    if (isPartial) throw new Error(`GitLab's list of ${noun} was incomplete, or changed while it was read`);
    if (!hasMore || isEnough(items)) return items;
    earlierTotal = total;
  }
}
