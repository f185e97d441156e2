import path from 'node:path';

export function boardFolder(state: string): string {
  return path.join(state, 'issues');
}
