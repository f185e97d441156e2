// Starts a shell command so that it can be ended together with everything that it starts.
import { type ChildProcess, execFileSync, type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const IS_WINDOWS = process.platform === 'win32';
/** How long the processes get to end by themselves after SIGTERM. */
const GRACE_MS = 3000;
const POLL_MS = 25;

interface Listed {
  pid: number;
  parent: number;
  group: number;
}

export class ProcessTree {
  readonly root: ChildProcess;
  /** The command's process group, and those that its descendants have made. */
  readonly #groups = new Set<number>();
  readonly #watchdog: ChildProcess | undefined;

  constructor(command: string, options: Pick<SpawnOptions, 'cwd' | 'env' | 'stdio'>) {
    this.root = spawn(command, { ...options, shell: true, detached: !IS_WINDOWS, windowsHide: true });
    const { pid } = this.root;
    if (IS_WINDOWS || pid === undefined) return;
    this.#groups.add(pid);
    // If Tracewire is killed outright, none of its code runs. This shell's input closes then, and it ends the group.
    this.#watchdog = spawn(`read line; kill -s KILL -- -${pid}`, {
      shell: true,
      detached: true,
      env: {},
      stdio: ['pipe', 'ignore', 'ignore'],
    });
  }

  /** Asks every process to end, and kills those that do not. */
  async stop(): Promise<void> {
    if (!IS_WINDOWS) {
      this.#signal('SIGTERM');
      await this.#ended();
    }
    this.kill();
    if (!IS_WINDOWS) await this.#ended();
  }

  /** Synchronous, so that it works while Tracewire exits. */
  kill(): void {
    if (!IS_WINDOWS) this.#signal('SIGKILL');
    else if (this.root.exitCode === null) spawnSync('taskkill', ['/pid', String(this.root.pid), '/T', '/F']);
    this.#watchdog?.kill('SIGKILL');
  }

  async #ended(): Promise<void> {
    const deadline = Date.now() + GRACE_MS;
    while (this.#livingGroups().size > 0 && Date.now() < deadline) await sleep(POLL_MS);
  }

  #signal(name: NodeJS.Signals): void {
    for (const group of this.#livingGroups()) {
      try {
        process.kill(-group, name);
      } catch {
        // The group has ended since it was listed.
      }
    }
  }

  /** Groups are remembered, since a process can no longer be traced to the command once its parent has ended. */
  #livingGroups(): Set<number> {
    const all = process.platform === 'linux' ? listFromProc() : listFromPs();
    const members = new Set(all.filter(({ group }) => this.#groups.has(group)));
    for (const member of members) {
      this.#groups.add(member.group);
      for (const other of all) if (other.parent === member.pid || other.group === member.group) members.add(other);
    }
    return new Set([...members].map(({ group }) => group));
  }
}

/** Slim containers have no `ps`. */
function listFromProc(): Listed[] {
  const pids = fs.readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  return pids.flatMap((pid) => {
    try {
      // The program's name stands in brackets, and may hold anything.
      return listed(fs.readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/\(.*\)/s, ''));
    } catch {
      return [];
    }
  });
}

function listFromPs(): Listed[] {
  const columns = ['pid', 'state', 'ppid', 'pgid'].flatMap((name) => ['-o', `${name}=`]);
  return execFileSync('/bin/ps', ['-A', ...columns], { encoding: 'utf8' })
    .split('\n')
    .flatMap(listed);
}

/** A zombie has ended, though in a container nothing may ever collect it. */
function listed(line: string): Listed[] {
  const [pid, state, parent, group] = line.trim().split(/\s+/);
  return state && !state.startsWith('Z') ? [{ pid: Number(pid), parent: Number(parent), group: Number(group) }] : [];
}
