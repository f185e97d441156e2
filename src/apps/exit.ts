import { forgetPlugins, hasLoadedPlugin } from '../shared/plugin-errors.ts';

/** Call it when the command's work is done. A plug-in's timer or open connection would keep the process alive. */
export function exitDespitePlugins(): void {
  if (!hasLoadedPlugin()) return;
  forgetPlugins();
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}
