import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { inject } from 'vitest';
import { quickStart } from './cli.ts';

/** The SDK's own client, connected to the bundled CLI. `errors` gets whatever on standard output is not protocol. */
export async function connect(dir, args = [], env = {}) {
  const { PATH, HOME, TRACEWIRE_BROWSER_PATH } = process.env;
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [...quickStart(), path.join(inject('home'), 'dist', 'cli.js'), 'mcp', ...args],
    cwd: dir,
    env: { PATH, HOME, TRACEWIRE_BROWSER_PATH, ...env },
    stderr: 'pipe',
  });
  const output = { stderr: '', errors: [] };
  transport.stderr.on('data', (text) => {
    output.stderr += text;
  });
  const client = new Client({ name: 'test', version: '1.0.0' });
  client.onerror = (error) => output.errors.push(error);
  await client.connect(transport);
  const call = async (name, input = {}) => {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, image: content[1], isError };
  };
  return { client, call, output };
}
