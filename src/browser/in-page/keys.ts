// A key stands for an element across searches, and costs no handle.

const keys = new WeakMap<Element, string>();
const elements: Record<string, WeakRef<Element>> = {};
let count = 0;

export function keyOf(element: Element): string {
  let key = keys.get(element);
  if (key === undefined) {
    // The time keeps an earlier document's key from meaning an element of this one.
    key = `${performance.timeOrigin}/${count++}`;
    keys.set(element, key);
    elements[key] = new WeakRef(element);
  }
  return key;
}

/** Undefined once the element has left the page. */
export function elementWithKey(key: string): Element | undefined {
  const element = elements[key]?.deref();
  return element?.isConnected ? element : undefined;
}
