// Lists that are sorted by dragging. The state is the order of the items.
import type { Task } from '../task.ts';

// Each of these pages has Dawn, Noon, Dusk, Night and Midnight.
const sorting = (page: string): Task[] =>
  [
    ['down-before', 'Drag Dawn before Night', 'Noon Dusk Dawn Night Midnight'],
    ['down-after', 'Drag Dawn below Dusk', 'Noon Dusk Dawn Night Midnight'],
    ['up-before', "Move 'Night' above 'Dawn'", 'Night Dawn Noon Dusk Midnight'],
    ['up-after', 'Drag Midnight after Dawn', 'Dawn Midnight Noon Dusk Night'],
  ].map(([name, step = '', state]) => ({ name: `${page}-${name}`, page, steps: [step], state }));

export default [
  // Items are taken anywhere, only by a grip, only after a long press, or lie side by side.
  ...['whole', 'grip', 'delay', 'across'].flatMap(sorting),
  { name: 'locked', page: 'locked', steps: ['Drag Dawn below Dusk'] },
  // "To do" has Plan and Write, "Doing" has Test and Ship, and "Done" is empty.
  { name: 'board-empty', page: 'board', steps: ['Drag Write to the Done column'], state: 'Plan | Test Ship | Write' },
  { name: 'board-named', page: 'board', steps: ['Drag Test to Done'], state: 'Plan Write | Ship | Test' },
  { name: 'board-before', page: 'board', steps: ['Drag Plan above Ship'], state: 'Write | Test Plan Ship | ' },
  { name: 'board-after', page: 'board', steps: ['Drag Ship below Plan'], state: 'Plan Ship Write | Test | ' },
] satisfies Task[];
