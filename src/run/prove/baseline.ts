// What a replay needs to know of the attempt that passed.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Driver } from '../../browser/driver.ts';
import { parseSentence } from '../../language/parse.ts';
import { acts } from '../../language/plan.ts';
import { unfilled } from '../../language/variables.ts';
import { leafResultsOf } from '../../results/leaf-results.ts';
import { leavesOf } from '../../suite/leaves.ts';
import type { Case, Step } from '../../suite/types.ts';
import type { Attempt, AttemptContext } from '../attempt.ts';
import type { User } from '../user-sessions.ts';
import { untilAtRest, whileReloaded } from './end-state.ts';
import { confirmations, enteredTexts, lacks, NO_FAILED_REQUESTS, namedTexts, shows, tryChecks } from './suggestions.ts';
import type { Write, WriteLog } from './write-log.ts';

export interface Baseline {
  /** The last step that wrote. It may be inside an own sentence. */
  step: Step;
  writes: Write[];
  background: Set<string>;
  /** The longest that one step, or the assertions together, took. */
  longestWaitMs: number;
  /** Checks that held at the end, and those that held after a reload. The best come first. */
  held: { atEnd: string[]; afterReload: string[] };
  /** The texts that every run enters alike, and that this one sent to the server. */
  fixedTexts: string[];
  context: AttemptContext;
}

const LONGEST_IDLE_MS = 3000;
const IDLE_MARGIN_MS = 200;

/** Undefined for a case that wrote nothing. */
export async function baselineOf(
  testCase: Case,
  attempt: Attempt,
  context: AttemptContext,
  logs: Map<User, WriteLog>,
  startedAt: number,
): Promise<Baseline | undefined> {
  const endedAt = Date.now();
  await Promise.all([...logs.values()].map(({ session }) => untilAtRest(session.driver)));
  const leaves = testCase.steps.filter(({ hook }) => !hook).flatMap(leavesOf);
  const writesOf = (step: Step): Write[] =>
    logs.get(step.user)?.writes.filter(({ stepId }) => causeOf(leaves, stepId) === step) ?? [];
  const lastWriting = (): Step | undefined => leaves.findLast((step) => writesOf(step).length > 0);
  const entered = enteredTexts(testCase, context);

  // A look at one user's page may show that their last write was a poll, which leaves an earlier step as the last.
  const heldFor = new Map<User, Baseline['held']>();
  for (let step = lastWriting(); step && !heldFor.has(step.user); step = lastWriting()) {
    const { session } = logs.get(step.user) as WriteLog;
    const { driver } = session;
    const writes = writesOf(step);
    const absences = [...namedTexts(step, context), ...entered].map(lacks);
    const own = [...entered.map(shows), ...absences];
    const confirming = (await confirmations(driver, context)).map(shows);
    const atEnd = (await tryChecks([...confirming, ...own, NO_FAILED_REQUESTS], driver, context)).holding;
    const idleMs = Math.max(...writes.map((write) => idleTimeFor(write, driver)));
    const afterReload = await whileReloaded(session, async () => {
      const [{ holding }] = await Promise.all([tryChecks(own, driver, context), sleep(idleMs)]);
      return holding;
    });
    // A reload as the next step would come before a write that is sent late.
    const isInTime = writes.every(({ exchange }) => exchange.startedAt <= endedAt);
    // A text that a reload brings is not gone. It is only not shown yet, and the next run would find it.
    const isSound = (check: string): boolean => !absences.includes(check) || Boolean(afterReload?.includes(check));
    heldFor.set(step.user, { atEnd: atEnd.filter(isSound), afterReload: (isInTime && afterReload) || [] });
  }

  const step = lastWriting();
  if (!step) return undefined;
  const writes = writesOf(step);
  const durations = attempt.steps.flatMap(leafResultsOf).map(({ duration_ms }) => duration_ms);
  const ofAssertions = endedAt - startedAt - durations.reduce((sum, ms) => sum + ms, 0);
  return {
    step,
    writes,
    background: (logs.get(step.user) as WriteLog).background,
    longestWaitMs: Math.max(ofAssertions, ...durations),
    held: heldFor.get(step.user) as Baseline['held'],
    fixedTexts: entered.filter((text) => !text.includes('${') && writes.some((write) => carries(write, text))),
    context,
  };
}

/** A write that is sent during a check or a wait belongs to the last step before it in which that user acted. */
function causeOf(leaves: Step[], stepId: string | undefined): Step | undefined {
  const at = leaves.findIndex(({ id }) => id === stepId);
  return leaves.slice(0, at + 1).findLast((step) => step.user === leaves[at]?.user && actsOnPage(step));
}

function actsOnPage({ text, request, mock, code }: Step): boolean {
  if (request || mock) return false;
  const clauses = code ? undefined : parseSentence(text, unfilled);
  const waits = (type: string | undefined): boolean => type === 'pause' || type === 'settle';
  return clauses?.some((clause) => acts(clause) && !waits(clause.options[0]?.type)) ?? true;
}

/** How long an untouched page needs to send this request too, if it is a poll. */
function idleTimeFor({ type, exchange }: Write, { traffic }: Driver): number {
  if (type === 'document') return 0;
  const page = traffic.exchanges.findLast(({ isPage, startedAt }) => isPage && startedAt <= exchange.startedAt);
  return Math.min(LONGEST_IDLE_MS, exchange.startedAt - (page?.startedAt ?? 0) + IDLE_MARGIN_MS);
}

function carries({ body }: Write, text: string): boolean {
  return [text, new URLSearchParams({ a: text }).toString().slice(2)].some((form) => body.includes(form));
}
