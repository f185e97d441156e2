// Drives `tracewire record` as a person would: with trusted input, sent to its browser over the DevTools protocol.
import fs from 'node:fs';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { vi } from 'vitest';
import { findBrowser } from '../../src/browser/find.ts';
import { start, workspace } from './cli.ts';

/** Starts a recording in `dir`, and gives its page once it is ready. Answer native dialogs with `answers`, in order. */
export async function startRecording(dir, args, { env = {}, answers = [] } = {}) {
  const real = await findBrowser(process.env);
  const own = workspace();
  const [wrapper, log] = [path.join(own, 'browser.sh'), path.join(own, 'browser.log')];
  fs.writeFileSync(wrapper, `#!/bin/sh\nexec '${real}' --headless --remote-debugging-port=0 "$@" 2>'${log}'\n`, {
    mode: 0o755,
  });
  const cli = start(dir, ['record', ...args], { env: { ...env, TRACEWIRE_BROWSER_PATH: wrapper } });
  const printed = (text) =>
    vi.waitUntil(
      () => {
        if (cli.output.stdout.includes(text)) return true;
        if (cli.child.exitCode !== null) throw new Error(`record has ended:\n${cli.output.stdout}${cli.output.stderr}`);
        return false;
      },
      { timeout: 30_000, interval: 20 },
    );
  await printed('Recording.');
  const browser = await chromium.connectOverCDP(/ws:\S+/.exec(fs.readFileSync(log, 'utf8'))[0], { isLocal: true });
  const page = browser
    .contexts()
    .flatMap((context) => context.pages())
    .findLast((one) => one.url().startsWith('http'));
  page.context().setDefaultTimeout(10_000);
  page.context().on('dialog', (dialog) => {
    const answer = answers.shift();
    return answer === false ? dialog.dismiss() : dialog.accept(typeof answer === 'string' ? answer : undefined);
  });
  return {
    ...cli,
    page,
    printed,
    /** Points at the element with the toolbar's Check. */
    async check(locator) {
      await press(page, 'Check');
      await locator.click({ force: true });
    },
    press: (label) => press(page, label),
    async finish() {
      // The browser may close before it has answered for the click.
      await press(page, 'Finish').catch(() => undefined);
      return cli.finished;
    },
  };
}

/** Clicks a button of the toolbar, which only the protocol can see into. */
async function press(page, label) {
  await page.locator('tracewire-toolbar').waitFor({ state: 'attached' });
  const session = await page.context().newCDPSession(page);
  const find = (node, isInToolbar) => {
    if (isInToolbar && node.localName === 'button' && node.children[0].nodeValue === label) return node;
    const inner = [...(node.children ?? []), ...(node.shadowRoots ?? [])];
    return inner.map((one) => find(one, isInToolbar || node.localName === 'tracewire-toolbar')).find(Boolean);
  };
  const { root } = await session.send('DOM.getDocument', { depth: -1, pierce: true });
  const { model } = await session.send('DOM.getBoxModel', { nodeId: find(root, false).nodeId });
  await session.detach();
  await page.mouse.click(model.content[0] + 5, model.content[1] + 5);
}
