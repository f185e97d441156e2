import type { Driver } from '../../browser/driver.ts';
import type { PageScan } from '../../browser/scan.ts';
import type { ActionOf, ElementAction, PageAction } from '../../language/types.ts';
import type { Purpose } from '../../matching/types.ts';
import type { Resolved } from '../locate/resolve.ts';
/** How one type of action finds its element, and what it does with it. */
export interface ElementHandler<Type extends ElementAction['type']> {
  /** Decides which elements can be the target. */
  purpose(action: ActionOf<Type>): Purpose;
  /** Called each time the target is missing from a calm page. True means that there is nothing left to do. */
  whenMissing?(driver: Driver, action: ActionOf<Type>, scan: PageScan): Promise<boolean>;
  perform(driver: Driver, element: Resolved, action: ActionOf<Type>): Promise<void>;
}

/** Carries out one type of action that needs no particular element. */
export type PageHandler<Type extends PageAction['type']> = (
  driver: Driver,
  action: ActionOf<Type>,
  optional: boolean,
) => Promise<void>;
