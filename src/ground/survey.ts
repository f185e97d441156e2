import { type Located, look, unlessGone } from '../browser/look.ts';
import type { Stage } from '../browser/stage.ts';
import { ask, askHandle } from '../browser/toolkit.ts';
import type { ElementAction, Scope } from '../steps/types.ts';
import type { Description } from './description.ts';
import type { Resolved } from './resolve.ts';
import type { Purpose } from './types.ts';

export interface Surveyed extends Located {
  /** With variables by name, as memory and models know it. */
  description: Description;
  /** As the page gave it. */
  seen: Description;
}

/** Every control that could serve the purpose, whatever its name: in the first of the scopes that has any, or anywhere. */
export async function survey(
  stage: Stage,
  purpose: Purpose,
  scopes: (Scope | undefined)[],
  generalise: <T>(data: T) => T,
): Promise<Surveyed[]> {
  const queries = scopes.map((scope) => ({ purpose, reading: { scope }, isSurvey: true }));
  const { candidates = [] } = (await look(stage.tabs.current, queries)) ?? {};
  const first = Math.min(...candidates.map(({ query }) => query));
  return candidates
    .filter(({ query }) => query === first)
    .map((found) => ({
      ...found,
      seen: found.description as Description,
      description: generalise(found.description as Description),
    }));
}

/** Takes hold of a surveyed element, with all that is needed to remember it. */
export async function grasp<A extends ElementAction>(
  element: Located & { seen?: Description },
  action: A,
): Promise<Resolved<A> | undefined> {
  const { frame, id } = element;
  const both = await unlessGone(
    frame.page(),
    Promise.all([askHandle(frame, 'element', id), element.portrait ?? ask(frame, 'portrait', id)]),
  );
  const handle = both?.[0].asElement();
  // While a model thinks, a page may give the same element to another row.
  const { seen = both?.[1].element } = element;
  const isSame = seen?.name === both?.[1].element.name && seen?.row === both?.[1].element.row;
  return handle && isSame ? { ...element, action, handle, portrait: both?.[1] } : undefined;
}
