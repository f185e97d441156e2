import script from 'in-page:clipboard';
import type { BrowserContext } from 'playwright-core';
import { CLIPBOARD_BINDING, type ClipboardContent } from './in-page/clipboard-content.ts';

/**
 * A session's own clipboard. The browser has one for all its sessions and, when it has a window, shares that with the
 * user's other programs. in-page/clipboard.ts sends what a page copies here instead.
 */
export class Clipboard {
  /** The text for each media type. */
  content: ClipboardContent = {};
  /** When something was last copied, or 0. */
  copiedAt = 0;
  /** Whether a page's script may read it. Any page may write it, and gets it when the key for paste is pressed. */
  mayRead: (url: string) => boolean = () => false;

  get text(): string {
    return this.content['text/plain'] ?? '';
  }

  async install(context: BrowserContext): Promise<void> {
    await context.exposeBinding(CLIPBOARD_BINDING, ({ frame }, copied: unknown) => {
      if (copied === undefined) return this.mayRead(frame.url()) ? this.content : undefined;
      const entries = Object.entries(copied ?? {}).filter(([, text]) => typeof text === 'string');
      this.content = Object.fromEntries(entries);
      this.copiedAt = Date.now();
      return undefined;
    });
    await context.addInitScript(script);
  }
}
