import { squash } from '../../matching/match.ts';
import { cached } from '../../shared/cached.ts';

const MOST_CHANGES = 1000;

let current: PageIndex | undefined;

/**
 * The index of the page as it is now. Typing and most clicks change no element, so it often serves many steps.
 * A shadow root can appear with no sign of it, so a search that follows a miss asks for a `fresh` one.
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
  readonly #narrowed = new Map<string, Element[]>();
  readonly #observer = new MutationObserver((records) => this.#note(records));
  #hasChanged = false;
  #changes = 0;

  constructor() {
    for (const root of this.roots) {
      this.#observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
      const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
      for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        if (node.nodeType === Node.TEXT_NODE) this.#add(node as Text);
        else if ((node as Element).shadowRoot) this.roots.push((node as Element).shadowRoot as ShadowRoot);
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

  /** Keeps the result of a search that reads only the markup, until that changes. */
  narrowed(key: string, search: () => Element[]): Element[] {
    return cached(this.#narrowed, key, search);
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
    const moved = records.flatMap(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes]);
    if (records.length > 0) this.#narrowed.clear();
    this.#changes += records.length;
    if (this.#changes > MOST_CHANGES || moved.some((node) => node instanceof Element)) this.dispose();
    else {
      if (records.some(({ type }) => type === 'attributes')) this.#selected.clear();
      // The old entry of a changed text stays. It can only suggest an element, which is then looked at.
      for (const node of [...moved, ...records.map(({ target }) => target)])
        if (node instanceof Text && node.isConnected) this.#add(node);
    }
  }

  #add(text: Text): void {
    this.texts.push(text);
    this.keys.push(squash(text.data));
  }
}
