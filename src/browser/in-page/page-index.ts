import { squash } from '../../ground/match.ts';

let current: PageIndex | undefined;

/**
 * The index of the page as it is now. Typing and most clicks change no element, so it often serves many steps.
 * A shadow root can appear with no sign of it, so a look that follows a miss asks for a `fresh` one.
 */
export function pageIndex(fresh = false): PageIndex {
  if (fresh || !current?.isValid()) {
    current?.dispose();
    current = new PageIndex();
  }
  return current;
}

/** The page's texts and shadow roots, gathered in one pass. */
export class PageIndex {
  readonly roots: (Document | ShadowRoot)[] = [document];
  readonly texts: Text[] = [];
  /** The squashed form of each text. */
  readonly keys: string[] = [];
  readonly #selected = new Map<string, Element[]>();
  readonly #observer = new MutationObserver((records) => this.#note(records));
  #hasChanged = false;

  constructor() {
    for (const root of this.roots) {
      this.#observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        if (node.nodeType === Node.TEXT_NODE) {
          this.texts.push(node as Text);
          this.keys.push(squash((node as Text).data));
        } else if ((node as Element).shadowRoot) this.roots.push((node as Element).shadowRoot as ShadowRoot);
      }
    }
  }

  all(selector: string): Element[] {
    let found = this.#selected.get(selector);
    if (!found) {
      found = this.roots.flatMap((root) => [...root.querySelectorAll(selector)]);
      this.#selected.set(selector, found);
    }
    return found;
  }

  isValid(): boolean {
    this.#note(this.#observer.takeRecords());
    return !this.#hasChanged;
  }

  dispose(): void {
    this.#hasChanged = true;
    this.#observer.disconnect();
  }

  #note(records: MutationRecord[]): void {
    if (records.some(({ type }) => type !== 'attributes')) this.dispose();
    else if (records.length > 0) this.#selected.clear();
  }
}
