import type { TextReport } from '../../browser/text-reports.ts';
import type { Redactor } from '../../shared/redact.ts';

const MOST_CHARACTERS = 2_000_000;

/** Every text that a session's pages held while a video was recorded. */
export class ShownTexts {
  readonly #texts = new Set<string>();
  readonly #typed: string[] = [];
  #characters = 0;
  #isIncomplete = false;

  /** The page can send anything, so nothing about the report is taken for granted. */
  add(report: TextReport | undefined): void {
    const { texts, typed, isIncomplete } = report ?? {};
    this.#isIncomplete ||= Boolean(isIncomplete);
    for (const text of Array.isArray(texts) ? texts : [])
      if (!this.#texts.has(text) && this.#hasRoomFor(text)) this.#texts.add(text);
    if (!typed || !this.#hasRoomFor(typed)) return;
    // Of a value that is typed key by key, only the whole counts.
    if (typed.startsWith(this.#typed.at(-1) ?? '')) this.#typed.pop();
    this.#typed.push(typed);
  }

  copy(): ShownTexts {
    const copy = new ShownTexts();
    copy.add({ texts: [...this.#texts], isIncomplete: this.#isIncomplete });
    copy.#typed.push(...this.#typed);
    return copy;
  }

  /** Why the video must not be kept, by the secrets that are known now. */
  objection(redactor: Redactor): string | undefined {
    if (redactor.isEmpty) return undefined;
    // A text has a line for each node, and a short secret may be spread over several.
    const texts = [...this.#texts].flatMap((text) => [text, text.replaceAll('\n', '')]);
    if (this.#typed.some((value) => redactor.startsSecret(value)) || texts.some((text) => redactor.text(text) !== text))
      return 'a secret was on the page or in a field that is not masked, and a video cannot cover it';
    return this.#isIncomplete ? 'not all that the page showed could be checked for secrets' : undefined;
  }

  #hasRoomFor(text: unknown): boolean {
    this.#characters += typeof text === 'string' ? text.length : Infinity;
    this.#isIncomplete ||= this.#characters > MOST_CHARACTERS;
    return this.#characters <= MOST_CHARACTERS;
  }
}
