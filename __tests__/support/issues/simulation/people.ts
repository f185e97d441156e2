import { isTracked } from './store.ts';

const isOpen = ({ status }) => status === 'open';
const always = () => true;
const duplicateOf = ({ id }) => ({ status: 'duplicate', originalId: id });
const byHand = (issue) => !issue.marker;

/** Each action's name, the issues that it suits, and the change that it makes. */
export const ACTIONS = [
  ['closes as fixed', isOpen, () => ({ status: 'closed' })],
  ["says won't fix", isOpen, () => ({ status: 'not_planned' })],
  ["marks a duplicate of Tracewire's", isOpen, ({ others, pick }) => duplicateOf(pick(others.filter(isTracked)) ?? {})],
  [
    "marks a duplicate of a person's",
    isOpen,
    ({ others, pick, store }) => duplicateOf(pick(others.filter(byHand)) ?? store.add({})),
  ],
  ['reopens', (issue) => !isOpen(issue), () => ({ status: 'open', originalId: undefined })],
  ['locks', always, () => ({ locked: true })],
  ['moves', always, () => ({ gone: 'moved' })],
  ['deletes', always, () => ({ gone: 'deleted' })],
  ['removes the label', isTracked, () => ({ labelled: false })],
];

export function personActs(store, { pick }, reach) {
  const [name, suits, change] = pick(ACTIONS);
  const present = store.all().filter(({ gone }) => !gone);
  const issue = pick(present.filter(suits));
  if (!issue) return;
  reach(`a person ${name}`);
  store.change(issue.id, change({ others: present.filter((other) => other !== issue), pick, store }));
}
