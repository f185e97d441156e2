// Carries out a step or an assertion whose sentence is a plug-in's.
import type { Driver } from '../../browser/driver.ts';
import { broken, type Stop } from '../../browser/stop.ts';
import { settle } from '../../browser/waiting.ts';
import { planStep } from '../../language/plan.ts';
import { fillIn } from '../../language/variables.ts';
import type { LoadedPlugin } from '../../shared/plugin-types.ts';
import type { Redactor } from '../../shared/redact.ts';
import type { Assertion, Item, PluginCall, Step } from '../../suite/types.ts';
import type { Values } from '../../suite/values.ts';
import { capture } from '../capture.ts';
import { callPlugin, wrongReturn } from './call.ts';

export interface PluginContext {
  session: { driver: Driver };
  plugins?: LoadedPlugin[];
  values: Values;
  redactor: Redactor;
}

/** The steps after it say how to answer a dialog that it opens. */
export async function runPluginStep(context: PluginContext, step: Step, following: Step[]): Promise<void> {
  const { session, values } = context;
  const { driver } = session;
  driver.effects.isCheckNext = false;
  await driver.watchdog.guard(driver.effects.endWatches().then(() => settle(driver, 'presence', true)));
  driver.dialogs.plan(planStep(step, following, values.lookup, values.showShared).answers);
  driver.notes.push(`run by the plug-in ${step.code?.plugin}`);
  await driver.act(() => runCode(context, step, 'broken'));
  await capture(driver, step.captures, values);
}

/** It waits as for a check of absence, since the code may be one. */
export async function checkByPlugin(context: PluginContext, assertion: Assertion): Promise<void> {
  const { driver } = context.session;
  await driver.watchdog.guard(settle(driver, 'absence', true));
  await runCode(context, assertion, 'failed');
}

async function runCode(
  { session: { driver }, plugins, values, redactor }: PluginContext,
  item: Item & { secret?: boolean },
  status: Stop['status'],
): Promise<void> {
  const { plugin, sentence, args: written } = item.code as PluginCall;
  const code = plugins?.find(({ name }) => name === plugin)?.sentences[sentence];
  if (!code) throw broken(`the plug-in ${plugin} to be loaded`, 'it is not');
  const call = {
    page: driver.tabs.current,
    args: Object.fromEntries([...written].map(([name, text]) => [name, fillIn(text, values.lookupShared)])),
    variables: Object.freeze(values.all(item.args)),
  };
  const expected = `'${sentence}' to ${status === 'failed' ? 'hold' : 'be carried out'}`;
  const returned = await callPlugin(driver, { plugin, expected, status }, async () => code(call));
  for (const [name, value] of variablesFrom(plugin, returned)) {
    if (item.secret) redactor.add(value);
    values.set(name, value);
  }
}

function variablesFrom(plugin: string, returned: unknown): [string, string][] {
  if (returned === undefined || returned === null) return [];
  // A check that returned false, as `isVisible` does, would otherwise pass.
  if (typeof returned !== 'object')
    throw wrongReturn(plugin, 'the sentence to throw, or to return variables or nothing', returned);
  // A short function may pass on what Playwright gave it, such as the response of `goto`.
  if (![Object.prototype, null].includes(Object.getPrototypeOf(returned))) return [];
  return Object.entries(returned).map(([name, value]) => {
    if (/^(string|number|boolean)$/.test(typeof value)) return [name, String(value)];
    throw wrongReturn(plugin, 'a text, number or boolean for each variable', value, ` for '${name}'`);
  });
}
