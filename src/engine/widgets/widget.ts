import type { ElementHandle, JSHandle } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import type { FieldInfo } from '../../matching/field-info.ts';
import type { Resolved } from '../locate/resolve.ts';

export type Field = Pick<Resolved, 'handle' | 'frame' | 'role' | 'name' | 'info'>;
export type KnownField = Field & { info: FieldInfo };

export interface Input {
  value: string;
  append?: boolean;
  /** The sentence sets the value, and does not only type it. */
  commits?: boolean;
}

export interface Choice {
  values: string[];
  deselect?: boolean;
  /** The sentence adds a value, which the widget need not offer. */
  commits?: boolean;
  /** The sentence types the value, which may be only a text to search the list for. */
  maySearch?: boolean;
}

/** One kind of field. It gives the field its value, and reads back what the field kept. */
export interface Widget {
  fits(field: KnownField, value: string): boolean;
  fill(driver: Driver, field: KnownField, input: Input): Promise<void>;
  /** Without it, selecting a value is filling it in. */
  select?(driver: Driver, field: KnownField, choice: Choice): Promise<void>;
}

export async function elementsOf(list: Promise<JSHandle<Element[]>>): Promise<ElementHandle[]> {
  return [...(await (await list).getProperties()).values()] as ElementHandle[];
}

type Unpacked<T> = Omit<T, 'element'> & { handle: ElementHandle | undefined };

/** An answer of the page that is plain data but for its `element`. */
export async function unpack<T extends { element?: Element }>(answer: JSHandle<T | undefined>): Promise<Unpacked<T>> {
  const [element, data] = await Promise.all([
    answer.evaluateHandle((whole) => whole?.element),
    answer.evaluate((whole) => ({ ...whole, element: undefined })),
  ]);
  return { ...data, handle: element.asElement() ?? undefined } as unknown as Unpacked<T>;
}
