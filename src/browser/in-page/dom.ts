// The tree as it is rendered: open shadow roots and their slots are looked through.

export function parentOf(node: Node): Element | null {
  const parent = (node as Element | Text).assignedSlot ?? node.parentNode;
  return parent instanceof ShadowRoot ? parent.host : parent instanceof Element ? parent : null;
}

export function childrenOf(element: Element): Node[] {
  if (element instanceof HTMLSlotElement && element.assignedNodes().length > 0) return element.assignedNodes();
  return [...(element.shadowRoot ?? element).childNodes];
}

/** The element itself, then all that are around it. */
export function* ancestry(element: Element | null): Generator<Element> {
  for (let current = element; current; current = parentOf(current)) yield current;
}

export function closest(element: Element | null, test: string | ((element: Element) => boolean)): Element | undefined {
  for (const current of ancestry(element))
    if (typeof test === 'string' ? current.matches(test) : test(current)) return current;
  return undefined;
}

export function holds(outer: Element, inner: Node): boolean {
  if (outer.contains(inner)) return true;
  const isPlain = inner.getRootNode() === document && outer.getRootNode() === document;
  return (
    !isPlain &&
    closest(inner instanceof Element ? inner : parentOf(inner), (element) => element === outer) !== undefined
  );
}

/** Negative when `a` comes before `b` on the page. */
export function inPageOrder(a: Element, b: Element): number {
  if (a === b) return 0;
  if (a.getRootNode() === b.getRootNode())
    return a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
  const [first, second] = [[...ancestry(a)].reverse(), [...ancestry(b)].reverse()];
  const fork = first.findIndex((element, depth) => element !== second[depth]);
  const [left, right] = [first[fork], second[fork]];
  if (!left || !right) return left ? 1 : -1;
  return left.compareDocumentPosition(right) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

export function byIds(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  return (element.getAttribute(attribute)?.split(/\s+/) ?? []).flatMap((id) => root.getElementById(id) ?? []);
}

export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** The words in an element's `id`, classes and test ids: what its developers call it. */
export function codeWords(element: Element): string[] {
  const names = ['id', 'class', 'name', 'data-testid', 'data-test', 'data-cy', 'data-icon', 'data-action'];
  return wordsOfCode(names.map((name) => element.getAttribute(name) ?? '').join(' '));
}

export function wordsOfCode(code: string): string[] {
  return (
    code
      .replace(/([a-z])([A-Z])/g, '$1 $2')
      .toLowerCase()
      .match(/[a-z]+|\d+/g) ?? []
  );
}
