import type { Session } from '../browser/session.ts';

/** A user's name from the suite's `users`, or undefined for the main user. */
export type User = string | undefined;

/** The browser sessions that last as long as the main one. A further user's is opened at their first step. */
export class UserSessions {
  readonly #sessions: Map<User, Session>;
  readonly #open: (user: string) => Promise<Session>;
  readonly #inCase = new Set<User>();

  constructor(main: Session, open: (user: string) => Promise<Session>) {
    this.#sessions = new Map([[undefined, main]]);
    this.#open = open;
  }

  /** Those that the current case has used. */
  get takingPart(): Map<User, Session> {
    return new Map([...this.#sessions].filter(([user]) => this.#inCase.has(user)));
  }

  get isUsable(): boolean {
    return [...this.#sessions.values()].every((session) => session.isUsable);
  }

  async of(user: User): Promise<Session> {
    let session = this.#sessions.get(user);
    if (!session) {
      session = await this.#open(user as string);
      session.driver.caseStarts();
      this.#sessions.set(user, session);
    }
    this.#inCase.add(user);
    return session;
  }

  caseStarts(): void {
    this.#inCase.clear();
    for (const { driver } of this.#sessions.values()) driver.caseStarts();
  }

  async inEach(work: (session: Session) => Promise<unknown>): Promise<void> {
    await Promise.all([...this.#sessions.values()].map(work));
  }

  /** A plug-in's code cannot be stopped, so its sessions are closed before it can act on another attempt. */
  async closeIfAbandoned(): Promise<void> {
    if ([...this.#sessions.values()].some(({ driver }) => driver.hasAbandonedCode)) await this.close();
  }

  close(): Promise<void> {
    return this.inEach((session) => session.close());
  }
}
