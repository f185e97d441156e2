import type { TrackerDefinition } from '../definition.ts';

export interface BoardSettings {
  name: 'local';
  state: string;
}

/** The built-in board: one Markdown file for each issue, in the state folder. */
export const board: TrackerDefinition<BoardSettings> = {
  displayName: 'Board',
  secretVariables: [],
  readSettings: (_env, _extras, state) => ({ name: 'local', state }),
};
