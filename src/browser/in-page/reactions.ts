// What the page drew in answer to an input. It shows that the page took an input which its field no longer holds.

import { parentOf } from './dom.ts';
import { messagesIn } from './messages.ts';
import { Search } from './search.ts';
import { visibleText } from './text.ts';
import { isVisible } from './visibility.ts';

const MOST_CHANGES = 200;

const changed = new Set<Node>();
let observer: MutationObserver | undefined;

/** Starts afresh, just before an action. */
export function recordReactions(): void {
  changed.clear();
  observer?.disconnect();
  observer = new MutationObserver((records) => {
    for (const { type, addedNodes, target, attributeName, oldValue } of records) {
      const isRevealed = attributeName === 'hidden' || /display: ?none|\b(hidden|hide|d-none)\b/.test(oldValue ?? '');
      if (type === 'attributes' && !isRevealed) continue;
      for (const node of type === 'childList' ? addedNodes : [target]) changed.add(node);
    }
    if (changed.size > MOST_CHANGES) observer?.disconnect();
  });
  observer.observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ['hidden', 'style', 'class'],
    attributeOldValue: true,
  });
}

/** The elements that have been drawn or revealed since then, unless an error or a warning is among them. */
export function reactions(): Element[] {
  const elements = [
    ...new Set([...changed].flatMap((node) => (node instanceof Element ? node : parentOf(node)) ?? [])),
  ];
  const shown = elements.filter((element) => element.isConnected && isVisible(element));
  const isRefusal = shown.length > 0 && messagesIn(new Search(), shown).some(({ tone }) => tone !== 'success');
  return isRefusal ? [] : shown;
}

export function reactionText(): string {
  return reactions()
    .map((element) => visibleText(element))
    .join('\n');
}
