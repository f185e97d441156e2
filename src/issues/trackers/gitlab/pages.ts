// Gitbeaker's own paging takes a missing Link header for the last page, and any object for a result.
import * as z from 'zod';

const PAGE_SIZE = 100;

/** A number is NaN if its header is missing, as the total is beyond 10,000 items. */
interface Page {
  data: unknown;
  paginationInfo?: { next: number | null; total: number };
}

type PageReader = (paging: { page: number; perPage: number; showExpanded: true }) => Promise<Page>;

/** Of an answer's headers, Gitbeaker passes on only `x-next-page` as a sign of more, and a proxy may drop that one. */
export function withNextPage(headers: Record<string, string>, page: unknown, body: unknown): Record<string, string> {
  if (typeof page !== 'number' || !Array.isArray(body)) return headers;
  const isLinked = /;\s*rel="?next\b/.test(headers.link ?? '');
  const isFull = body.length >= (Number(headers['x-per-page']) || PAGE_SIZE);
  return isLinked || (isFull && !('x-next-page' in headers)) ? { ...headers, 'x-next-page': `${page + 1}` } : headers;
}

/** Every item, or as many pages as are enough. Throws rather than miss one. */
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
    // When an item goes, the later ones move up, and one of them lands on a page that was read already.
    const isPartial = total < earlierTotal || (hasMore ? found.length === 0 : items.length < total);
    if (isPartial) throw new Error(`GitLab's list of ${noun} was incomplete, or changed while it was read`);
    if (!hasMore || isEnough(items)) return items;
    earlierTotal = total;
  }
}
