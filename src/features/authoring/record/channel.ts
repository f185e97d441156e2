import script from 'in-page:./page-script';
import { randomUUID } from 'node:crypto';
import type { BrowserContext, Frame, Page } from 'playwright-core';
import { COMMANDS, type Command, type Envelope } from '../../../browser/in-page/record/messages.ts';
import { unlessSlow } from '../../../shared/time.ts';

/** A frame that shows a native dialog, or is still loading, does not answer. */
const ANSWER_MS = 1000;

type Order = Parameters<Command>[1];

/** The way between the recorder and its script in each frame. */
export class Channel {
  readonly #secret = randomUUID();
  readonly #commandKey = randomUUID();
  readonly #frames = new Map<string, Frame>();
  /** To run before each page's own scripts. It records nothing until `open` is called. */
  readonly pageScript = `${script}.install('${this.#secret}', '${this.#commandKey}')`;

  async open(context: BrowserContext, receive: (page: Page, envelope: Envelope) => void): Promise<void> {
    context.on('console', (entry) => {
      const [page, text] = [entry.page(), entry.text()];
      if (page && text.startsWith(this.#secret)) receive(page, JSON.parse(text.slice(this.#secret.length)));
    });
    await context.addInitScript(this.#callOf({}));
    await this.tell(context.pages(), {});
  }

  async tell(pages: Page[], order: Order): Promise<void> {
    const tellFrame = async (frame: Frame): Promise<void> => {
      const isForToolbar = order === 'flush' || !frame.parentFrame();
      // A frame may be a stranger's, and shows no sentence.
      const id = await frame.evaluate(this.#callOf(isForToolbar ? order : { isPointing: order.isPointing }));
      if (typeof id === 'string') this.#frames.set(id, frame);
    };
    await unlessSlow(ANSWER_MS, Promise.allSettled(pages.flatMap((page) => page.frames()).map(tellFrame)));
  }

  frameOf(document: string): Frame | undefined {
    return this.#frames.get(document);
  }

  #callOf(order: Order): string {
    return `window.${COMMANDS}?.('${this.#commandKey}', ${JSON.stringify(order)})`;
  }
}
