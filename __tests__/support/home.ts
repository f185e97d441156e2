import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** Provides the folder that holds a project's workspaces, and removes it when the tests end. */
export default function setup(project) {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'tracewire-test-'));
  project.provide('home', home);
  return () => fs.rmSync(home, { recursive: true, force: true });
}
