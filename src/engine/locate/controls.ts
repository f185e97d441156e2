import type { Driver } from '../../browser/driver.ts';
import { type Located, scanPage, unlessGone } from '../../browser/scan.ts';
import { ask, askHandle } from '../../browser/toolkit.ts';
import type { ElementAction, Scope } from '../../language/types.ts';
import type { Description } from '../../matching/description.ts';
import type { Purpose, Query } from '../../matching/types.ts';
import type { Resolved } from './resolve.ts';

export interface ListedControl extends Located {
  /** With variables by name, as memory and models know it. */
  description: Description;
  /** As the page gave it. */
  seen: Description;
}

/**
 * Every control that could serve the purpose, whatever its name: in the first of the scopes that has any, or anywhere.
 */
export async function listControls(
  driver: Driver,
  purpose: Purpose,
  scopes: (Scope | undefined)[],
  generalise: <T>(data: T) => T,
  listsAll: Query['listsAll'] = true,
): Promise<ListedControl[]> {
  const queries = scopes.map((scope) => ({ purpose, reading: { scope }, listsAll }));
  const { candidates = [] } = (await scanPage(driver.tabs.current, queries)) ?? {};
  const first = Math.min(...candidates.map(({ query }) => query));
  return candidates
    .filter(({ query }) => query === first)
    .map((found) => ({
      ...found,
      seen: found.description as Description,
      description: generalise(found.description as Description),
    }));
}

/** Gets a handle to a found element, and the snapshot that memory keeps of it. */
export async function acquire<A extends ElementAction>(
  element: Located & { seen?: Description },
  action: A,
): Promise<Resolved<A> | undefined> {
  const { frame, id } = element;
  const both = await unlessGone(
    frame.page(),
    Promise.all([askHandle(frame, 'element', id), element.snapshot ?? ask(frame, 'snapshot', id)]),
  );
  const handle = both?.[0].asElement();
  // While a model thinks, a page may give the same element to another row.
  const { seen = both?.[1].element } = element;
  const isSame = seen?.name === both?.[1].element.name && seen?.row === both?.[1].element.row;
  return handle && isSame ? { ...element, action, handle, snapshot: both?.[1] } : undefined;
}
