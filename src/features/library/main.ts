import type { BrowserContext, Locator, Page } from 'playwright-core';
import type { SelectorMatch } from '../../browser/in-page/selector-match.ts';
import { MemoryStore } from '../../engine/healing/memory.ts';
import { MaskedModel } from '../../engine/model/masked-model.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import type { Purpose } from '../../matching/types.ts';
import { ModelClient } from '../../model/client.ts';
import { modelSettings } from '../../model/settings.ts';
import { cached } from '../../shared/cached.ts';
import type { Environment } from '../../shared/environment.ts';
import { UsageError } from '../../shared/errors.ts';
import { printable } from '../../shared/printable.ts';
import { DEFAULT_STATE } from '../../shared/state.ts';
import { positionIn, routeOf, type Use } from './call.ts';
import { type Fix, Healer } from './healer.ts';
import { afterFirstAction, beforeTyping } from './hooks.ts';
import { Privacy } from './privacy.ts';
import { probe, whenReady } from './probe.ts';
import { propose, withdraw } from './proposals.ts';
import { recall, remember, sightingsBeyond, sightingsIn } from './recollection.ts';
import { withoutValues } from './selector-words.ts';
import { awaitElement, type Waiting } from './vigil.ts';
import { Watch } from './watch.ts';

interface Call {
  page: Page;
  selector: string;
  stack: string;
}

/** The selector's own element as it was seen, or a stand-in. */
type Found = { sighting: SelectorMatch | undefined; fix?: undefined; waitedMs: number } | { fix: Fix };

const MODEL_LIMITS = { maxCalls: 100, deadlineMs: 60_000 };
const HEAL_AFTER_SECONDS = 3;

type ClickOptions = NonNullable<Parameters<Locator['click']>[0]>;
type FillOptions = NonNullable<Parameters<Locator['fill']>[1]>;

/** What src/index.ts exports. There is one for each process. */
export class Library {
  readonly #env: Environment;
  readonly #watches = new WeakMap<Page, Watch>();
  readonly #privacies = new WeakMap<BrowserContext, Privacy>();
  readonly #stores = new Map<string, MemoryStore>();
  readonly #models = new Map<string, ModelClient>();
  readonly #warned = new Set<string>();

  constructor(env: Environment) {
    this.#env = env;
  }

  async click(call: Call, options: ClickOptions): Promise<void> {
    await this.#act(call, 'click', options, (locator, timeout) => locator.click({ ...options, timeout }));
  }

  async fill(call: Call, value: string, options: FillOptions): Promise<void> {
    checkArguments(call);
    if (typeof value === 'string') this.#privacyOf(call.page).typed(value);
    await this.#act(call, 'field', options, (locator, timeout) => locator.fill(value, { ...options, timeout }));
  }

  async locate(call: Call, options: Waiting): Promise<Locator> {
    const found = await this.#find(call, 'thing', options);
    const locator = beforeTyping(call.page.locator(found.fix?.locator ?? call.selector), (value) =>
      this.#privacyOf(call.page).typed(value),
    );
    if (!found.fix) {
      await this.#toKeep(call)(found.sighting?.snapshot);
      return locator;
    }
    const record = this.#toRecord(call, found.fix);
    await record(false);
    return afterFirstAction(locator, () => record(true));
  }

  async #act(
    call: Call,
    purpose: Purpose,
    options: Waiting & { trial?: boolean },
    action: (locator: Locator, timeout: number | undefined) => Promise<void>,
  ): Promise<void> {
    const found = await this.#find(call, purpose, options);
    const { page, selector } = call;
    const { timeout, trial } = options;
    const { driver } = this.#watchOf(page);
    if (found.fix) {
      const record = this.#toRecord(call, found.fix);
      await driver.act(() => action(page.locator(found.fix.locator), timeout));
      return await record(!trial);
    }
    const rest = timeout && Math.max(1, timeout - found.waitedMs);
    const acting = driver.act(() => action(page.locator(selector), rest));
    const keep = this.#toKeep(call);
    const ready = whenReady(page, selector, found.sighting, acting);
    await acting;
    await keep(await ready);
  }

  async #find(call: Call, purpose: Purpose, waiting: Waiting): Promise<Found> {
    checkArguments(call);
    const { page, selector } = call;
    const watch = this.#watchOf(page);
    const sighting = await this.#probe(call);
    if (sighting?.matches !== 0) return { sighting, waitedMs: 0 };
    const startedAt = Date.now();
    const healers = new Map<string, Healer>();
    const healer = async (): Promise<Healer> => {
      const use = this.#useOf(call);
      const forRoute = healers.get(use.route) ?? (await this.#healerFor(call, use, purpose));
      healers.set(use.route, forRoute);
      return forRoute;
    };
    const vigil = { locator: page.locator(selector), watch, healer, healAfterMs: this.#healAfterMs() };
    const fix = await awaitElement(vigil, waiting);
    return fix ? { fix } : { sighting: await this.#probe(call), waitedMs: Date.now() - startedAt };
  }

  async #healerFor({ page, selector }: Call, use: Use, purpose: Purpose): Promise<Healer> {
    const recalled = await recall(this.#store(), use);
    const generalise = <T>(data: T): T => this.#generalise(page, data);
    return new Healer({
      driver: this.#watchOf(page).driver,
      selector,
      purpose,
      sightings: sightingsIn(recalled, use),
      elsewhere: sightingsBeyond(recalled, use),
      generalise,
      restore: (data) => this.#privacyOf(page).restore(data),
      maskedModel: () => this.#maskedModel(generalise),
    });
  }

  async #probe({ page, selector }: Call): Promise<SelectorMatch | undefined> {
    const sighting = await probe(page, selector);
    for (const value of sighting?.typed ?? []) this.#privacyOf(page).typed(value);
    return sighting;
  }

  /** Notes the route now, since the action may leave it, and reads the disk while the browser works. */
  #toKeep(call: Call): (snapshot: ElementSnapshot | undefined) => Promise<void> {
    const [use, store, address] = [this.#useOf(call), this.#store(), call.page.url()];
    const reading = Promise.all([recall(store, use), withdraw(this.#state(), use)]);
    return async (snapshot) => {
      const [recalled] = await reading;
      if (snapshot) await remember(store, use, recalled, this.#privacyOf(call.page).generalise(snapshot, address));
    };
  }

  #toRecord(call: Call, { snapshot, ...fix }: Fix): (hasWorked: boolean) => Promise<void> {
    const [use, store] = [this.#useOf(call), this.#store()];
    const locator = withoutValues(fix.locator, (text) => this.#generalise(call.page, text));
    const heal = { ...fix, locator, written: call.selector, holdsValue: locator !== fix.locator };
    let hasTold = false;
    return async (hasWorked) => {
      if (!hasTold) say(`healed ${use.selector} at ${use.file}:${use.line} to ${locator}\n  ${fix.reason}`);
      hasTold = true;
      const recalled = await recall(store, use);
      await propose(this.#state(), use, { ...heal, hasWorked, routes: [...recalled.keys()] }).catch((error: unknown) =>
        this.#warn(`a proposal could not be saved under ${this.#state()} (${(error as NodeJS.ErrnoException).code})`),
      );
      if (hasWorked) await remember(store, use, recalled, snapshot);
    };
  }

  #useOf({ page, selector, stack }: Call): Use {
    return { ...positionIn(stack), ...this.#generalise(page, { selector, route: routeOf(page.url()) }) };
  }

  #generalise<T>(page: Page, data: T): T {
    return this.#privacyOf(page).generalise(data, page.url());
  }

  #privacyOf(page: Page): Privacy {
    return cached(this.#privacies, page.context(), () => new Privacy(this.#env));
  }

  #watchOf(page: Page): Watch {
    return cached(this.#watches, page, () => new Watch(page));
  }

  #state(): string {
    return this.#env.TRACEWIRE_STATE || DEFAULT_STATE;
  }

  #store(): MemoryStore {
    return cached(this.#stores, this.#state(), () => new MemoryStore(this.#state(), (text) => this.#warn(text)));
  }

  #maskedModel(generalise: (text: string) => string): MaskedModel | undefined {
    const settings = modelSettings(undefined, this.#env);
    if (!settings) return undefined;
    const connect = (): ModelClient => new ModelClient(settings, MODEL_LIMITS, new AbortController().signal);
    return new MaskedModel(cached(this.#models, JSON.stringify(settings), connect), generalise);
  }

  #healAfterMs(): number {
    const text = this.#env.TRACEWIRE_HEAL_AFTER?.trim() || String(HEAL_AFTER_SECONDS);
    if (/^\d+(\.\d+)?$/.test(text)) return Number(text) * 1000;
    throw new UsageError(`TRACEWIRE_HEAL_AFTER is '${text}'; expected a number of seconds, such as 3`);
  }

  #warn(text: string): void {
    if (!this.#warned.has(text)) say(`warning: ${text}`);
    this.#warned.add(text);
  }
}

function checkArguments({ page, selector, stack }: Call): void {
  const cause =
    typeof page?.mainFrame !== 'function'
      ? 'the first argument must be a Playwright Page, not a locator or a frame'
      : typeof selector !== 'string' && 'the second argument must be a selector, as a string';
  if (!cause) return;
  const { file, line } = positionIn(stack);
  throw new TypeError(`${file}:${line}: ${cause}`);
}

function say(text: string): void {
  console.warn(printable(`tracewire: ${text}`));
}
