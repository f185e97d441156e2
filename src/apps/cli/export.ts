import path from 'node:path';
import { MemoryStore } from '../../engine/healing/memory.ts';
import { writePlaywrightProject } from '../../features/export/project.ts';
import { UsageError } from '../../shared/errors.ts';
import { printable } from '../../shared/printable.ts';
import { isHttpUrl } from '../../shared/url.ts';
import { loadSuites } from '../../suite/load.ts';

export interface ExportOptions {
  out: string;
  state: string;
  baseUrl?: string;
}

export async function exportSuite(pattern: string, { out, state, baseUrl }: ExportOptions): Promise<void> {
  if (baseUrl !== undefined && !isHttpUrl(baseUrl)) {
    throw new UsageError(`base-url is '${baseUrl}'; expected an address such as http://localhost:3000`);
  }
  const warn = (message: string): boolean => process.stderr.write(`${printable(`warning: ${message}`)}\n`);
  // No environment is passed, so that no secret is written out. The exported test reads its own when it runs.
  const suites = await loadSuites([pattern], { baseUrl, env: {}, checkOnly: true });
  const memory = new MemoryStore(state, warn);
  const written = new Set<string>();
  const warned = new Set<string>();
  for (const suite of suites) {
    const { files, warnings } = await writePlaywrightProject(suite, out, (caseId, suiteId) =>
      memory.read(suiteId, caseId),
    );
    const [spec = ''] = files;
    if (written.has(spec))
      throw new UsageError(`two suites would be exported as ${spec}; give ${suite.file} another id`);
    for (const file of files) written.add(file);
    for (const warning of warnings) warned.add(warning);
  }
  for (const warning of warned) warn(warning);
  for (const file of written) console.log(printable(`Wrote ${path.join(out, file)}`));
  console.log(printable(`\nIn ${out}, run:\n  npm install && npx playwright install chromium\n  npx playwright test`));
}
