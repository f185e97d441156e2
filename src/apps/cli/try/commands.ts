// What each line does: a sentence, `?`, or a command that starts with a colon.
import path from 'node:path';
import type { Controls } from '../../../features/authoring/controls.ts';
import { wordsOfStep } from '../../../features/authoring/draft.ts';
import { type Saved, saveCase } from '../../../features/authoring/save.ts';
import type { Answer, AuthoringSession } from '../../../features/authoring/session.ts';
import { tokenize } from '../../../language/tokens.ts';
import { unfilled } from '../../../language/variables.ts';
import type { Settings } from '../../../pipeline-settings.ts';
import { messageOf, UsageError } from '../../../shared/errors.ts';
import { plural, suggestion } from '../../../shared/text.ts';
import { displayPath } from '../../../suite/read-source.ts';

export const COMMANDS = [':save', ':undo', ':help', ':quit'];

const HELP = `You can type:
Click 'Sign in'      Any sentence is carried out, and kept if it works
? [words]            Lists the page's controls, each with a sentence
:save FILE [title]   Writes the kept steps as a case of that suite
:undo                Drops the last kept step; the page stays as it is
:quit                Ends the session, as Ctrl-D does`;

export type Reply = Answer | Controls | (Answer & { isLast: true });

export class Commands {
  readonly #session: AuthoringSession;
  readonly #settings: Settings;
  readonly #saves = new Map<string, Saved>();
  #savedIds: string[] = [];

  constructor(session: AuthoringSession, settings: Settings) {
    this.#session = session;
    this.#settings = settings;
  }

  /** The kept steps that no file has. */
  get unsaved(): string[] {
    const steps = this.#session.draft.steps.filter(({ id }) => !this.#savedIds.includes(id));
    return this.#session.redacted(steps.map(({ step }) => wordsOfStep(step)));
  }

  /** It never throws, since the steps so far must outlast any error. */
  async answer(line: string): Promise<Reply> {
    try {
      if (line.startsWith('?')) return await this.#session.controls(line.slice(1));
      if (!line.startsWith(':')) return await this.#session.do(line);
      return this.#session.redacted(await this.#command(line));
    } catch (error) {
      return this.#session.redacted({ status: 'broken', elements: [], observed: messageOf(error), notes: [] });
    }
  }

  async #command(line: string): Promise<Reply> {
    const [, name = '', rest = ''] = /^(\S+)\s*(.*)/s.exec(line) ?? [];
    if (name === ':save') return this.#save(rest);
    if (name === ':undo') return this.#undo();
    if (name === ':help') return done(HELP);
    if (name === ':quit') return { ...done(undefined), isLast: true };
    throw new UsageError(`there is no command '${name}'${suggestion(name, COMMANDS)}`);
  }

  #undo(): Answer {
    const { draft } = this.#session;
    const dropped = draft.remove(draft.steps.at(-1)?.id ?? '');
    if (!dropped) throw new UsageError('there is no step to drop');
    return done(`dropped: ${dropped}`, ['the page stays as that step left it']);
  }

  async #save(words: string): Promise<Answer> {
    const [, quoted, bare, rest = ''] = /^(?:["'](.+?)["']|(\S+))\s*(.*)/s.exec(words) ?? [];
    const place = quoted ?? bare ?? [...this.#saves.keys()].at(-1);
    if (!place) throw new UsageError('say where to save, as in :save tests/app.tripwire.yaml');
    const earlier = this.#saves.get(displayPath(place));
    const [first, ...more] = tokenize(rest, unfilled);
    const given = first?.quoted && more.length === 0 ? first.text : rest;
    const title = given || earlier?.title || path.basename(place).split('.')[0] || 'case';
    const warning = await this.#session.finish();
    const saved = await saveCase(this.#session, place, { title, earlier }, this.#settings);
    const { steps } = this.#session.draft;
    this.#saves.delete(saved.file);
    this.#saves.set(saved.file, saved);
    this.#savedIds = steps.map(({ id }) => id);
    const spellsSecret = steps.some(
      ({ step }) => typeof step !== 'string' && step.secret && !/\$\{/.test(wordsOfStep(step)),
    );
    return done(
      `${earlier ? 'updated' : 'saved'} the case '${saved.id}' in ${saved.file}, with ${plural(saved.steps, 'step')}`,
      [
        ...(warning ? [warning] : []),
        ...saved.notes,
        ...(saved.env.length > 0 ? [`a run needs ${saved.env.join(', ')} in its environment`] : []),
        ...(spellsSecret
          ? ['the file holds a password as it was typed; to keep it out, type ${NAME} and set that variable']
          : []),
      ],
    );
  }
}

function done(observed: string | undefined, notes: string[] = []): Answer {
  return { status: 'passed', elements: [], observed, notes };
}
