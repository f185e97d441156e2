import { onGitLab } from './on-gitlab.ts';
import { onJira } from './on-jira.ts';
import { onBoard, onGitHub } from './support.ts';

export const REMOTE_TRACKERS = [
  ['GitHub', onGitHub],
  ['GitLab', onGitLab],
  ['Jira', onJira],
];
export const TRACKERS = [['the board', onBoard], ...REMOTE_TRACKERS];
