import { onBoard, onGitHub } from './filing.ts';
import { onGitLab } from './on-gitlab.ts';
import { onJira } from './on-jira.ts';

export const REMOTE_TRACKERS = [
  ['GitHub', onGitHub],
  ['GitLab', onGitLab],
  ['Jira', onJira],
];
export const TRACKERS = [['the board', onBoard], ...REMOTE_TRACKERS];
