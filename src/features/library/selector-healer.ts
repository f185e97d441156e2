import type { Page } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { ask, askHandle, askOfMatches } from '../../browser/toolkit.ts';
import { hasTwin } from '../../engine/healing/renamed-target.ts';
import type { ListedControl } from '../../engine/locate/controls.ts';
import { listControls } from '../../engine/locate/controls.ts';
import { harmOfPick } from '../../engine/model/described-target.ts';
import { shownName } from '../../engine/model/listing.ts';
import type { MaskedModel } from '../../engine/model/masked-model.ts';
import { pickElement } from '../../engine/model/pick.ts';
import { picksOfHealers } from '../../engine/plugins/healers.ts';
import type { ElementAction } from '../../language/types.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import { labelOf } from '../../matching/element-label.ts';
import { similarity } from '../../matching/similarity.ts';
import type { Purpose } from '../../matching/types.ts';
import { recognise } from '../../matching/vetoes.ts';
import type { LoadedPlugin } from '../../shared/plugin-types.ts';
import { clip, quote } from '../../shared/text.ts';
import { asksForState, type ItemCondition, isRemembered, itemConditionsIn } from './selector-conditions.ts';
import { type SelectorContext, vetoOfReplacement } from './selector-vetoes.ts';
import { evidenceOf, readSelector, withoutValues } from './selector-words.ts';

export interface HealRequest {
  driver: Driver;
  selector: string;
  purpose: Purpose;
  /** What the selector has matched before on this route, and on other routes. */
  snapshots: ElementSnapshot[];
  snapshotsElsewhere: ElementSnapshot[];
  /** Replaces typed values and secrets with placeholders. */
  generalise: <T>(data: T) => T;
  /** The reverse of `generalise`. */
  restore: <T>(data: T) => T;
  plugins: () => Promise<LoadedPlugin[]>;
  maskedModel: () => MaskedModel | undefined;
}

interface Candidate {
  element: ListedControl;
  resolvedBy: 'memory' | 'words' | 'plugin' | 'model' | 'vision';
  confidence: number;
  evidence: string;
}

export interface Fix extends Pick<Candidate, 'resolvedBy' | 'confidence'> {
  /** A selector that was checked to match this element and no other. It may hold a typed value. */
  locator: string;
  snapshot: ElementSnapshot;
  reason: string;
}

/** A rank, not a probability. The words match, but nothing shows that the selector ever found this element. */
const CONFIDENCE_OF_WORDS = 0.7;
const CONFIDENCE_OF_PLUGIN = 0.7;
const MOST_LISTED = 4;

/** Looks for the element of a selector that matches nothing: in memory, by its words, by plug-ins, then by a model. */
export class SelectorHealer {
  readonly #request: HealRequest;
  readonly #page: Page;
  #elements: ListedControl[] = [];
  #problem = '';
  #modelProblem: string | undefined;
  /** Undefined until the plug-ins have been asked. */
  #pluginProblems: string[] | undefined;

  constructor(request: HealRequest) {
    this.#request = request;
    this.#page = request.driver.tabs.current;
  }

  async attempt(): Promise<Fix | undefined> {
    const { selector, snapshots, generalise } = this.#request;
    this.#elements = await this.#listControls();
    const { words } = this.#context();
    const { within } = words;
    // Keep the conditions that memory does not cover. Only they tell the intended item from its neighbours.
    const conditions = itemConditionsIn(selector, within).filter(
      (condition) => !snapshots.every((seen) => isRemembered({ ...condition, text: generalise(condition.text) }, seen)),
    );
    this.#problem = problemOf(selector, conditions, snapshots);
    if (this.#problem) return undefined;
    const inPlace = await this.#inside(within);
    const known = this.#fromMemory(conditions.length > 0 ? inPlace : this.#elements);
    if (known) return this.#confirm(known);
    const byWords = inPlace.flatMap((element) => {
      const evidence = evidenceOf(words, element.description);
      return evidence ? [{ element, evidence, resolvedBy: 'words' as const, confidence: CONFIDENCE_OF_WORDS }] : [];
    });
    if (byWords.length > 1) this.#problem = `${byWords.length} elements bear the selector's words`;
    // A model is not asked to settle an ambiguous match or to overrule a veto.
    if (byWords.length > 0) return byWords.length === 1 ? this.#confirm(byWords[0] as Candidate) : undefined;
    const name = snapshots.at(-1)?.element.name ?? words.names.join(' ');
    const ofPlugin = await this.#fromPlugins(within, name);
    if (ofPlugin) return ofPlugin;
    // A plug-in's pick has the controls listed again.
    const picked = await this.#fromModel(await this.#inside(within), name);
    return picked && this.#confirm(picked);
  }

  /** Lines for the error message: what the selector used to find, why it was not healed, and the closest elements. */
  review(): string[] {
    const context = this.#context();
    const was = context.snapshots.at(-1)?.element;
    const wanted = was?.name ?? (context.words.names.join(' ') || this.#request.selector);
    const closeness = ({ description: { name = '', id, testId } }: ListedControl): number =>
      similarity(wanted, name) + Number(Boolean((id && id === was?.id) || (testId && testId === was?.testId)));
    const nearest = this.#elements.toSorted((a, b) => closeness(b) - closeness(a)).slice(0, MOST_LISTED);
    return [
      was ? `It used to find ${inWords(was)}` : 'Nothing is remembered of it on this page',
      ...new Set(
        [this.#problem, ...(this.#pluginProblems ?? []), this.#modelProblem].flatMap((problem) => problem || []),
      ),
      nearest.length > 0 ? 'Candidates for review:' : 'No candidates were seen',
      ...nearest.map(({ description }) =>
        [`  ${inWords(description)}`, was && vetoOfReplacement(description, context)].filter(Boolean).join(': '),
      ),
    ];
  }

  #context(): SelectorContext {
    const { selector, snapshots, snapshotsElsewhere, generalise } = this.#request;
    const words = readSelector(selector);
    const path = generalise(new URL(this.#page.url()).pathname);
    return { words: { ...words, names: generalise(words.names) }, snapshots, snapshotsElsewhere, path };
  }

  async #listControls(): Promise<ListedControl[]> {
    const { driver, purpose, generalise } = this.#request;
    const all = await listControls(driver, purpose, [undefined], generalise);
    const inItems = await ask(this.#page.mainFrame(), 'foundInItems');
    // A page's selector cannot match inside a frame. `info` is dropped so that no field's value reaches a model.
    return all
      .filter(({ frame }) => frame === this.#page.mainFrame())
      .map((element) => {
        const { row: _, ...anywhere } = element.description;
        const description = inItems.includes(element.id) ? element.description : anywhere;
        return { ...element, name: generalise(element.name), description, info: undefined };
      });
  }

  async #inside(container: string | undefined): Promise<ListedControl[]> {
    if (!container) return this.#elements;
    const ids = await askOfMatches(this.#page.locator(container), 'foundIn');
    return this.#elements.filter(({ id }) => ids.includes(id));
  }

  #fromMemory(elements: ListedControl[]): Candidate | undefined {
    const matches = this.#request.snapshots.flatMap(
      (remembered) => recognise({ name: undefined, remembered }, elements) ?? [],
    );
    const context = this.#context();
    const allowed = matches.filter(({ element }) => !vetoOfReplacement(element.description, context));
    // A vetoed match is still returned, so that the veto is reported and neither the words nor a model get round it.
    const [match] = allowed.length > 0 ? allowed : matches;
    if (!match || allowed.some(({ element }) => element !== match.element)) return undefined;
    return { ...match, resolvedBy: 'memory', evidence: match.evidence.join(', ') };
  }

  async #fromPlugins(within: string | undefined, name: string): Promise<Fix | undefined> {
    if (this.#pluginProblems) return undefined;
    const { driver, selector, snapshots, plugins, generalise } = this.#request;
    const loaded = await plugins();
    const problems: string[] = [];
    this.#pluginProblems = problems;
    const remembered = snapshots.at(-1)?.element;
    const list = async (): Promise<ListedControl[]> => {
      this.#elements = await this.#listControls();
      return this.#inside(within);
    };
    for await (const pick of picksOfHealers(driver, loaded, { sentence: selector, remembered, list })) {
      if ('problem' in pick) {
        problems.push(generalise(pick.problem));
        continue;
      }
      const { plugin, element, elements } = pick;
      // With no names to compare, the other vetoes would let "Delete" stand in for `#b7`.
      const objection =
        (remembered && shownName(element) ? undefined : harmOfPick(this.#actionOn(name), element, name)) ??
        (this.#hasTwin(element, elements) ? 'there are several of that name' : undefined);
      const evidence = `picked by the plug-in ${plugin}`;
      const fix = objection
        ? undefined
        : await this.#confirm({ element, evidence, resolvedBy: 'plugin', confidence: CONFIDENCE_OF_PLUGIN });
      if (fix) return fix;
      problems.push(
        `The plug-in ${plugin} picked ${inWords(element.description)}${objection ? `, but ${objection}` : ''}`,
      );
      if (this.#problem) problems.push(this.#problem);
      this.#problem = '';
    }
    return undefined;
  }

  #actionOn(phrase: string): ElementAction {
    const target = { phrase, readings: [] };
    return this.#request.purpose === 'field' ? { type: 'fill', target, value: '' } : { type: 'click', target };
  }

  #hasTwin(element: ListedControl, elements: ListedControl[]): boolean {
    const inSameRow = elements.filter(({ description }) => description.row === element.description.row);
    return hasTwin(element, this.#request.snapshots.at(-1)?.element.row ? inSameRow : elements);
  }

  async #fromModel(elements: ListedControl[], name: string): Promise<Candidate | undefined> {
    const { driver, snapshots } = this.#request;
    const maskedModel = name && elements.length > 0 && this.#modelProblem === undefined && this.#request.maskedModel();
    if (!maskedModel) return undefined;
    const remembered = snapshots.at(-1);
    const action = this.#actionOn(remembered ? inWords(remembered.element) : quote(name));
    const pick = await pickElement(maskedModel, driver, { action, wanted: { name, remembered }, elements });
    if ('problem' in pick) {
      this.#modelProblem = pick.problem;
      return undefined;
    }
    const { element, resolvedBy, confidence, reason } = pick;
    this.#modelProblem = `The model picked ${inWords(element.description)}`;
    if (!this.#hasTwin(element, elements)) return { element, resolvedBy, confidence, evidence: reason };
    this.#modelProblem += ', but there are several of that name';
    return undefined;
  }

  /** Reads the candidate from the page again, applies the vetoes, and finds a selector for it. */
  async #confirm({ element, resolvedBy, confidence, evidence }: Candidate): Promise<Fix | undefined> {
    const { generalise, restore, snapshots } = this.#request;
    const { frame, seen } = element;
    const refuse = (reason: string): undefined => {
      this.#problem = `It is not taken to be ${inWords(element.description)}: ${reason}`;
      if (resolvedBy === 'model' || resolvedBy === 'vision') this.#modelProblem = this.#problem;
    };
    if (element.disabled || element.behindOverlay) return refuse(`it is ${element.disabled ? 'disabled' : 'covered'}`);
    const handle = (await askHandle(frame, 'element', element.id)).asElement();
    if (!handle) return undefined;
    try {
      const snapshot = await ask(frame, 'snapshotOfControl', handle);
      // The page may have reused the element for another row while the model was answering.
      if (snapshot.element.name !== seen.name || (snapshot.element.row ?? seen.row) !== seen.row) return undefined;
      const now = generalise(snapshot);
      const context = this.#context();
      // Check the unmasked texts too: once a test has typed "DELETE", masking hides that word in "Delete account".
      const reason =
        vetoOfReplacement(now.element, context) ??
        vetoOfReplacement(restore(now.element), { ...context, snapshots: restore(snapshots) });
      if (reason) return refuse(reason);
      const selectors = await ask(frame, 'selectorsFor', handle);
      const holdsValue = (selector: string): number => Number(withoutValues(selector, generalise) !== selector);
      for (const locator of selectors.toSorted((a, b) => holdsValue(a) - holdsValue(b))) {
        if (!(await askOfMatches(this.#page.locator(locator), 'isOnly', handle).catch(() => false))) continue;
        const was = snapshots.at(-1)?.element;
        const change = was && inWords(was) !== inWords(now.element) ? `${inWords(was)} is now ` : '';
        return {
          locator,
          snapshot: now,
          resolvedBy,
          confidence,
          reason: `${change}${inWords(now.element)}: ${evidence}`,
        };
      }
      return refuse('no sturdy selector sets it apart');
    } finally {
      await handle.dispose();
    }
  }
}

function problemOf(selector: string, conditions: ItemCondition[], snapshots: ElementSnapshot[]): string {
  if (asksForState(selector)) return 'The selector asks for a state, which makes it a check';
  if (conditions.some(({ isOfContainer }) => !isOfContainer))
    return 'The selector picks its element by a text or key that no stand-in can be shown to have';
  const isOneOfLikeRows = conditions.length === 0 && snapshots.some(({ shared }) => shared.includes('row'));
  return isOneOfLikeRows ? 'Its row read the same as the next, but for times, long numbers and fields' : '';
}

function inWords({ role, name = '', row }: ElementSnapshot['element']): string {
  const element = labelOf({ role: role as ListedControl['role'], name });
  return row && row !== name ? `${element} in ${quote(clip(row, 60))}` : element;
}
