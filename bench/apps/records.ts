import fs from 'node:fs/promises';

/** Reads a file with one JSON array a line. The result gives the rest of each array that starts with a kind. */
export async function readRecords(file: string): Promise<(kind: string) => unknown[][]> {
  const lines = (await fs.readFile(file, 'utf8').catch(() => '')).split('\n').filter(Boolean);
  const records: unknown[][] = lines.map((line) => JSON.parse(line));
  return (kind) => records.filter(([first]) => first === kind).map((record) => record.slice(1));
}
