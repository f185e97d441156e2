import type { Page } from 'playwright-core';
import type { Driver } from '../../../browser/driver.ts';
import {
  type Claim,
  type Envelope,
  type Input,
  LARGEST_UPLOAD,
  type ToolbarState,
} from '../../../browser/in-page/record/messages.ts';
import { cached } from '../../../shared/cached.ts';
import { messageOf } from '../../../shared/errors.ts';
import { unlessSlow } from '../../../shared/time.ts';
import { isHttpUrl } from '../../../shared/url.ts';
import type { Channel } from './channel.ts';
import { provenClaim } from './checks.ts';
import { withoutRivals } from './other-frames.ts';
import type { Step } from './steps.ts';
import { TabMoves } from './tab-moves.ts';
import { TabWatch } from './tab-watch.ts';
import type { Line, Transcript } from './transcript.ts';
import type { UploadedFiles } from './uploaded-files.ts';
import { lastingFileName } from './volatile.ts';

/** A sentence is printed after this pause, in which a click may yet become a double click. */
const PRINT_AFTER_MS = 350;
const TYPING_PAUSE_MS = 3000;
const LONGEST_CHECK_MS = 5000;

export interface RecorderParts {
  driver: Driver;
  channel: Channel;
  transcript: Transcript;
  files: UploadedFiles;
  print(line: Line): void;
}

/** Takes what happens in a browser session, in order, into a transcript. */
export class Recorder {
  readonly #parts: RecorderParts;
  readonly #moves: TabMoves<Page>;
  readonly #watches = new Map<Page, TabWatch>();
  readonly #toolbar: ToolbarState = { text: 'Recording', isPointing: false, corner: 0 };
  readonly #finish = new AbortController();
  readonly #unrivalled = new Map<string, ReturnType<typeof withoutRivals>>();
  #queue = Promise.resolve();
  #isTyping = false;
  #printing: NodeJS.Timeout | undefined;

  constructor(parts: RecorderParts) {
    this.#parts = parts;
    this.#moves = new TabMoves(parts.driver.tabs.all, parts.driver.tabs.current);
  }

  /** Aborted when the person presses Finish or closes the browser. */
  get finished(): AbortSignal {
    return this.#finish.signal;
  }

  async start(): Promise<void> {
    const { driver, channel } = this.#parts;
    const context = driver.tabs.current.context();
    driver.dialogs.areLeftOpen = true;
    context.on('close', () => this.#finish.abort());
    context.on('page', (page) => {
      const isOwn = page.opener().then((opener) => !opener && !isHttpUrl(page.url()));
      this.#inTurn(async () => {
        if (await isOwn) return;
        this.#parts.transcript.intentions.confirm();
        this.#moves.opened(page);
      });
      void this.#watch(page);
    });
    await Promise.all(driver.tabs.all.map((page) => this.#watch(page)));
    await channel.open(context, (page, envelope) => this.#receive(page, envelope));
  }

  /** Takes in what is still under way. */
  async stop(): Promise<void> {
    await this.#parts.channel.tell(this.#parts.driver.tabs.all, 'flush');
    await this.#queue;
    this.#inTurn = () => undefined;
    clearTimeout(this.#printing);
    this.#parts.transcript.news(false, true).forEach(this.#parts.print);
  }

  async #watch(page: Page): Promise<void> {
    const watch = new TabWatch();
    this.#watches.set(page, watch);
    page.on('download', (download) =>
      this.#inTurn(() =>
        this.#parts.transcript.add({ type: 'download', name: lastingFileName(download.suggestedFilename()) }),
      ),
    );
    page.on('close', () => {
      this.#inTurn(() => this.#moves.closed(page, !watch.closesItself));
      if (this.#parts.driver.tabs.all.length === 0) this.#finish.abort();
    });
    const started = watch.start(page, (known) =>
      this.#inTurn(async () => {
        const act = await known;
        if (act?.type !== 'open') return act && this.#add(page, act);
        if (isHttpUrl(act.address)) this.#add(page, this.#opening(act.address));
      }),
    );
    // A tab may close at once, as that of a download does.
    await started.catch((error: unknown) => page.isClosed() || this.#warn(`cannot follow a tab: ${messageOf(error)}`));
  }

  #receive(page: Page, { document, message }: Envelope): void {
    const { transcript, files, channel } = this.#parts;
    const watch = this.#watches.get(page) ?? new TabWatch();
    switch (message.type) {
      case 'ready':
        void channel.tell([page], this.#toolbar);
        break;
      case 'point':
        this.#show({ isPointing: message.isOn });
        break;
      case 'moved':
        this.#show({ corner: message.corner });
        break;
      case 'finish':
        this.#finish.abort();
        break;
      case 'file':
        files.receive(message.upload, message.index, message.base64);
        break;
      case 'moves-in-history':
        watch.movedAt = Date.now();
        break;
      case 'closes-itself':
        watch.closesItself = true;
        break;
      case 'left-field':
        this.#inTurn(() => {
          this.#isTyping = false;
        });
        break;
      case 'undo':
        this.#inTurn(() => void transcript.intentions.undo());
        break;
      case 'confirm':
      case 'retract':
      case 'double':
        this.#inTurn(() => transcript.intentions.amend(message));
        break;
      case 'check':
        this.#check(page, document, message.claims);
        break;
      default:
        watch.usedAt = Date.now();
        this.#input(page, document, message);
    }
  }

  #input(page: Page, document: string, input: Input): void {
    // Other frames are looked at now, and not when it is this input's turn.
    const resolved = this.#resolved(input, document);
    this.#inTurn(async () => {
      const step = await resolved;
      if (step.type !== 'upload') return this.#add(page, step);
      const places = await Promise.all(step.files.map((name, at) => this.#parts.files.placeOf(step.id, at, name)));
      if (places.every((place) => place !== undefined)) return this.#add(page, { ...step, files: places });
      this.#warn(`a file is over ${LARGEST_UPLOAD / 2 ** 20} MB or could not be read, so this upload is not recorded`);
    });
  }

  /** The answer depends on the page as it is now, so the check does not wait for its turn either. */
  #check(page: Page, document: string, claims: Claim[]): void {
    const { driver, transcript } = this.#parts;
    this.#show({ isPointing: false });
    driver.tabs.use(page);
    const proving = Promise.all(claims.map((claim) => this.#resolved(claim, document))).then((resolved) =>
      unlessSlow(LONGEST_CHECK_MS, provenClaim(driver, resolved, transcript.passwords)),
    );
    const proven = proving.catch(() => undefined);
    this.#inTurn(async () => {
      const claim = (await proven) ?? 'the page did not answer, so this check is not recorded';
      if (typeof claim === 'string') this.#warn(claim);
      else this.#add(page, { type: 'check', claim });
    });
  }

  async #resolved<Subject extends object>(subject: Subject, document: string): Promise<Subject> {
    const frame = this.#parts.channel.frameOf(document);
    const entries = Object.entries(subject).map(async ([key, value]) => {
      if (!value?.wordings) return [key, value];
      // Each key that is typed brings the same words again.
      return [key, await cached(this.#unrivalled, JSON.stringify(value), () => withoutRivals(value, frame))];
    });
    return Object.fromEntries(await Promise.all(entries));
  }

  #add(page: Page, step: Step): void {
    const { transcript } = this.#parts;
    // A dialog is answered wherever it opens.
    const { steps = [], isReplaced } = step.type === 'dialog' ? {} : this.#moves.to(page);
    const opening = isReplaced && step.type !== 'open' ? [this.#opening(page.url())] : [];
    for (const one of [...steps, ...opening, step]) transcript.add(one);
    this.#isTyping = step.type === 'fill' || step.type === 'set';
  }

  /** An address of the app is written without its origin, which differs for each deployment. */
  #opening(address: string): Step {
    const { origin, href, pathname, search, hash } = new URL(address);
    const isOwn = origin === new URL(this.#parts.driver.settings.baseUrl ?? 'about:blank').origin;
    const whole = href.replace(/^(\w+:\/\/)[^/]*@/, '$1');
    return { type: 'open', address: isOwn && !pathname.startsWith('//') ? pathname + search + hash : whole };
  }

  #inTurn = (work: () => void | Promise<void>): void => {
    this.#queue = this.#queue
      .then(async () => {
        const before = this.#lastText();
        await work();
        if (this.#lastText() !== before) this.#show({ text: this.#lastText() });
        this.#printSoon(this.#isTyping);
      })
      .catch((error: unknown) => this.#warn(`something was not recorded: ${messageOf(error)}`));
  };

  #printSoon(isTyping: boolean, delay = PRINT_AFTER_MS): void {
    clearTimeout(this.#printing);
    this.#printing = setTimeout(() => {
      this.#parts.transcript.news(isTyping).forEach(this.#parts.print);
      if (isTyping) this.#printSoon(false, TYPING_PAUSE_MS);
    }, delay);
  }

  #lastText(): string {
    const last = this.#parts.transcript.written.at(-1);
    return !last ? 'Recording' : 'sentence' in last ? last.sentence : `⚠ ${last.problem}`;
  }

  #warn(problem: string): void {
    const text = this.#parts.transcript.passwords.hide(problem);
    this.#parts.print({ kind: 'warning', text });
    this.#show({ text: `⚠ ${text}` });
  }

  #show(change: Partial<ToolbarState>): void {
    Object.assign(this.#toolbar, change);
    void this.#parts.channel.tell(this.#parts.driver.tabs.all, change);
  }
}
