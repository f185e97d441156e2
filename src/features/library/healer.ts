import type { Page } from 'playwright-core';
import type { Driver } from '../../browser/driver.ts';
import { ask, askHandle, askOfMatches } from '../../browser/toolkit.ts';
import { hasTwin } from '../../engine/healing/step-healer.ts';
import { type Surveyed, survey } from '../../engine/locate/survey.ts';
import type { MaskedModel } from '../../engine/model/masked-model.ts';
import { pickElement } from '../../engine/model/pick.ts';
import type { ElementSnapshot } from '../../matching/description.ts';
import { labelOf } from '../../matching/element-label.ts';
import { similarity } from '../../matching/similarity.ts';
import type { Purpose } from '../../matching/types.ts';
import { recognise } from '../../matching/vetoes.ts';
import { clip, quote } from '../../shared/text.ts';
import { asksForState, type Clue, cluesIn, isRemembered } from './clues.ts';
import { type Knowledge, objectionTo } from './objections.ts';
import { evidenceOf, readSelector, withoutValues } from './selector-words.ts';

export interface Errand {
  driver: Driver;
  selector: string;
  purpose: Purpose;
  sightings: ElementSnapshot[];
  elsewhere: ElementSnapshot[];
  generalise: <T>(data: T) => T;
  /** Puts this context's values back in place of their names. */
  restore: <T>(data: T) => T;
  maskedModel: () => MaskedModel | undefined;
}

interface Nomination {
  element: Surveyed;
  resolvedBy: 'memory' | 'words' | 'model' | 'vision';
  confidence: number;
  evidence: string;
}

export interface Fix extends Pick<Nomination, 'resolvedBy' | 'confidence'> {
  /** A selector that Playwright has been seen to resolve to the element alone. It may hold a typed value. */
  locator: string;
  snapshot: ElementSnapshot;
  reason: string;
}

/** A ranking, like the other rungs' figures: the words agree, but nothing shows that they ever found this element. */
const CONFIDENCE_OF_WORDS = 0.7;
const MOST_LISTED = 4;

/** Looks for the element of one selector that matches nothing: in memory, by the selector's words, then by a model. */
export class Healer {
  readonly #errand: Errand;
  readonly #page: Page;
  #elements: Surveyed[] = [];
  #problem = '';
  #modelSetback: string | undefined;

  constructor(errand: Errand) {
    this.#errand = errand;
    this.#page = errand.driver.tabs.current;
  }

  async attempt(): Promise<Fix | undefined> {
    const { selector, sightings, generalise } = this.#errand;
    this.#elements = await this.#survey();
    const { words } = this.#knowledge();
    const { within } = words;
    // Where memory cannot tell one item from the next, only the selector knows which was meant.
    const clues = cluesIn(selector, within).filter(
      (clue) => !sightings.every((seen) => isRemembered({ ...clue, text: generalise(clue.text) }, seen)),
    );
    this.#problem = problemOf(selector, clues, sightings);
    if (this.#problem) return undefined;
    const inPlace = await this.#inside(within);
    const known = this.#fromMemory(clues.length > 0 ? inPlace : this.#elements);
    if (known) return this.#confirm(known);
    const bearers = inPlace.flatMap((element) => {
      const evidence = evidenceOf(words, element.description);
      return evidence ? [{ element, evidence, resolvedBy: 'words' as const, confidence: CONFIDENCE_OF_WORDS }] : [];
    });
    if (bearers.length > 1) this.#problem = `${bearers.length} elements bear the selector's words`;
    // An ambiguous or refused target is no question for a model.
    if (bearers.length > 0) return bearers.length === 1 ? this.#confirm(bearers[0] as Nomination) : undefined;
    const picked = await this.#fromModel(inPlace, sightings.at(-1)?.element.name ?? words.names.join(' '));
    return picked && this.#confirm(picked);
  }

  /** Lines for a person: what the selector was, why nothing was taken, and what the page has. */
  review(): string[] {
    const knowledge = this.#knowledge();
    const was = knowledge.sightings.at(-1)?.element;
    const wanted = was?.name ?? (knowledge.words.names.join(' ') || this.#errand.selector);
    const nearness = ({ description: { name = '', id, testId } }: Surveyed): number =>
      similarity(wanted, name) + Number(Boolean((id && id === was?.id) || (testId && testId === was?.testId)));
    const nearest = this.#elements.toSorted((a, b) => nearness(b) - nearness(a)).slice(0, MOST_LISTED);
    return [
      was ? `It used to find ${inWords(was)}` : 'Nothing is remembered of it on this page',
      ...new Set([this.#problem, this.#modelSetback].flatMap((problem) => problem || [])),
      nearest.length > 0 ? 'Candidates for review:' : 'No candidates were seen',
      ...nearest.map(({ description }) =>
        [`  ${inWords(description)}`, was && objectionTo(description, knowledge)].filter(Boolean).join(': '),
      ),
    ];
  }

  #knowledge(): Knowledge {
    const { selector, sightings, elsewhere, generalise } = this.#errand;
    const words = readSelector(selector);
    const path = generalise(new URL(this.#page.url()).pathname);
    return { words: { ...words, names: generalise(words.names) }, sightings, elsewhere, path };
  }

  async #survey(): Promise<Surveyed[]> {
    const { driver, purpose, generalise } = this.#errand;
    const all = await survey(driver, purpose, [undefined], generalise);
    const inItems = await ask(this.#page.mainFrame(), 'foundInItems');
    // A page's selector never reached into a frame. What a field holds is nothing that a model needs.
    return all
      .filter(({ frame }) => frame === this.#page.mainFrame())
      .map((element) => {
        const { row: _, ...anywhere } = element.description;
        const description = inItems.includes(element.id) ? element.description : anywhere;
        return { ...element, name: generalise(element.name), description, facts: undefined };
      });
  }

  async #inside(container: string | undefined): Promise<Surveyed[]> {
    if (!container) return this.#elements;
    const ids = await askOfMatches(this.#page.locator(container), 'foundIn');
    return this.#elements.filter(({ id }) => ids.includes(id));
  }

  #fromMemory(elements: Surveyed[]): Nomination | undefined {
    const matches = this.#errand.sightings.flatMap(
      (remembered) => recognise({ name: undefined, remembered }, elements) ?? [],
    );
    const knowledge = this.#knowledge();
    const allowed = matches.filter(({ element }) => !objectionTo(element.description, knowledge));
    // A refused one is still nominated, so that the refusal is reported and no lower resolvedBy overrules it.
    const [match] = allowed.length > 0 ? allowed : matches;
    if (!match || allowed.some(({ element }) => element !== match.element)) return undefined;
    return { ...match, resolvedBy: 'memory', evidence: match.evidence.join(', ') };
  }

  async #fromModel(elements: Surveyed[], name: string): Promise<Nomination | undefined> {
    const { driver, purpose, sightings } = this.#errand;
    const maskedModel = name && elements.length > 0 && this.#modelSetback === undefined && this.#errand.maskedModel();
    if (!maskedModel) return undefined;
    const remembered = sightings.at(-1);
    const target = { phrase: remembered ? inWords(remembered.element) : quote(name), readings: [] };
    const action =
      purpose === 'field' ? { type: 'fill' as const, target, value: '' } : { type: 'click' as const, target };
    const pick = await pickElement(maskedModel, driver, { action, wanted: { name, remembered }, elements });
    if ('problem' in pick) {
      this.#modelSetback = pick.problem;
      return undefined;
    }
    const { element, resolvedBy, confidence, reason } = pick;
    this.#modelSetback = `The model picked ${inWords(element.description)}`;
    const rivals = elements.filter(({ description }) => description.row === element.description.row);
    if (!hasTwin(element, remembered?.element.row ? rivals : elements))
      return { element, resolvedBy, confidence, evidence: reason };
    this.#modelSetback += ', but there are several of that name';
    return undefined;
  }

  /** Every resolvedBy's nominee passes the same objections, on a fresh look at it. */
  async #confirm({ element, resolvedBy, confidence, evidence }: Nomination): Promise<Fix | undefined> {
    const { generalise, restore, sightings } = this.#errand;
    const { frame, seen } = element;
    const refuse = (objection: string): undefined => {
      this.#problem = `It is not taken to be ${inWords(element.description)}: ${objection}`;
      if (resolvedBy === 'model' || resolvedBy === 'vision') this.#modelSetback = this.#problem;
    };
    if (element.disabled || element.behindOverlay) return refuse(`it is ${element.disabled ? 'disabled' : 'covered'}`);
    const handle = (await askHandle(frame, 'element', element.id)).asElement();
    if (!handle) return undefined;
    try {
      const snapshot = await ask(frame, 'snapshotOfControl', handle);
      // While a model thinks, a page may give the same element to another row.
      if (snapshot.element.name !== seen.name || (snapshot.element.row ?? seen.row) !== seen.row) return undefined;
      const now = generalise(snapshot);
      const knowledge = this.#knowledge();
      // Having typed "DELETE" to confirm must not hide what "Delete account" means.
      const objection =
        objectionTo(now.element, knowledge) ??
        objectionTo(restore(now.element), { ...knowledge, sightings: restore(sightings) });
      if (objection) return refuse(objection);
      const selectors = await ask(frame, 'selectorsFor', handle);
      const holdsValue = (selector: string): number => Number(withoutValues(selector, generalise) !== selector);
      for (const locator of selectors.toSorted((a, b) => holdsValue(a) - holdsValue(b))) {
        if (!(await askOfMatches(this.#page.locator(locator), 'isOnly', handle).catch(() => false))) continue;
        const was = sightings.at(-1)?.element;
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

function problemOf(selector: string, clues: Clue[], sightings: ElementSnapshot[]): string {
  if (asksForState(selector)) return 'The selector asks for a state, which makes it a check';
  if (clues.some(({ isOfContainer }) => !isOfContainer))
    return 'The selector picks its element by a text or key that no stand-in can be shown to have';
  const isOneOfLikeRows = clues.length === 0 && sightings.some(({ shared }) => shared.includes('row'));
  return isOneOfLikeRows ? 'Its row read the same as the next, but for times, long numbers and fields' : '';
}

function inWords({ role, name = '', row }: ElementSnapshot['element']): string {
  const element = labelOf({ role: role as Surveyed['role'], name });
  return row && row !== name ? `${element} in ${quote(clip(row, 60))}` : element;
}
