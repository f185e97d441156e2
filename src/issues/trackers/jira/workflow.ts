// Jira has no call that sets a status. Each project's workflow offers its own transitions, under its own names.
import { doTransition, getTransitions } from 'jira.js/cloud';
import * as z from 'zod';
import type { IssueStatus } from '../../tracker.ts';
import type { JiraClient } from './client.ts';
import { DUPLICATE, NOT_PLANNED, statusSchema } from './issues.ts';

const FIXED = /\b(done|fix(ed)?|resolved?|completed?)\b/i;
const NOT_FIXED =
  /won['’]?t|\bnot\b|can['’]?t|cannot|cancel|reject|declin|duplicate|invalid|abandon|obsolete|incomplete|discard|archiv|defer|as designed|known error/i;
const PURPOSES: Record<IssueStatus, string> = {
  open: 'reopens it',
  closed: 'closes it as fixed',
  duplicate: 'closes it',
  not_planned: 'closes it',
};

const fieldSchema = z.object({
  required: z.boolean().optional(),
  hasDefaultValue: z.boolean().optional(),
  allowedValues: z
    .array(z.object({ id: z.coerce.string(), name: z.string().default('') }).catch({ id: '', name: '' }))
    .optional(),
});

const transitionSchema = z.object({
  id: z.string(),
  name: z.string(),
  to: statusSchema,
  fields: z.record(z.string(), fieldSchema).default({}),
});

type Transition = z.infer<typeof transitionSchema>;

interface Route {
  transition: Transition;
  /** Where the transition's screen asks for one. */
  resolution?: { id: string; name: string };
}

export async function canReopen(client: JiraClient, key: string): Promise<boolean> {
  return bestRoute(await transitionsOf(client, key), 'open') !== undefined;
}

export async function moveTo(client: JiraClient, key: string, status: IssueStatus): Promise<void> {
  const transitions = await transitionsOf(client, key);
  const best = bestRoute(transitions, status);
  if (!best) {
    const offered = transitions.map(describe).join(', ') || 'none';
    throw new Error(
      `the workflow offers this account no transition of ${key} that ${PURPOSES[status]} (offered: ${offered})`,
    );
  }
  const fields = best.resolution && { resolution: { id: best.resolution.id } };
  // Never retried: from the new status the same transition is refused, or runs its post functions again.
  await client.tell('add', (sdk) =>
    doTransition(sdk, { issueIdOrKey: key, transition: { id: best.transition.id }, fields }),
  );
}

async function transitionsOf(client: JiraClient, key: string): Promise<Transition[]> {
  const { transitions } = await client.ask(
    'read',
    (sdk) => getTransitions(sdk, { issueIdOrKey: key, expand: 'transitions.fields' }),
    z.object({ transitions: z.array(transitionSchema) }),
  );
  return transitions;
}

function bestRoute(transitions: Transition[], status: IssueStatus): Route | undefined {
  return transitions
    .filter((transition) => (transition.to.statusCategory.key === 'done') === (status !== 'open'))
    .filter((transition) => fieldsToFillIn(transition).length === 0)
    .flatMap((transition) => routesOf(transition, status))
    .filter((route) => status !== 'closed' || !namesOf(route).some((name) => NOT_FIXED.test(name)))
    .sort((a, b) => scoreOf(b, status) - scoreOf(a, status))[0];
}

function fieldsToFillIn({ fields }: Transition): string[] {
  return Object.entries(fields)
    .filter(([name, { required, hasDefaultValue }]) => required && !hasDefaultValue && name !== 'resolution')
    .map(([name]) => name);
}

function routesOf(transition: Transition, status: IssueStatus): Route[] {
  const resolutions = status === 'open' ? undefined : transition.fields.resolution?.allowedValues;
  return resolutions?.map((resolution) => ({ transition, resolution })) ?? [{ transition }];
}

function namesOf({ transition, resolution }: Route): string[] {
  return [transition.name, transition.to.name, resolution?.name ?? ''];
}

function scoreOf(route: Route, status: IssueStatus): number {
  const count = (words: RegExp): number => namesOf(route).filter((name) => words.test(name)).length;
  switch (status) {
    case 'open':
      // Prefer a To Do status over In Progress, since nobody is working on it yet.
      return (route.transition.to.statusCategory.key === 'new' ? 10 : 0) + count(/open|to do|backlog/i);
    case 'closed':
      return count(FIXED);
    case 'duplicate':
      // Prefer Done over Won't Do, which would look like a person's decision if writing the marker then failed.
      return 10 * count(DUPLICATE) - count(NOT_FIXED);
    case 'not_planned':
      return 10 * count(NOT_PLANNED) + count(NOT_FIXED);
  }
}

function describe(transition: Transition): string {
  const needed = fieldsToFillIn(transition);
  return `'${transition.name}'${needed.length > 0 ? ` which needs ${needed.join(' and ')}` : ''}`;
}
