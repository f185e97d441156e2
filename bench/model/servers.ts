import fs from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, LOOPBACK } from '../apps/http.ts';
import { cleanEnv, launch, run } from '../apps/process.ts';
import { cached, cpuBuild, fromHuggingFace } from './install.ts';

const OLLAMA_VERSION = '0.24.0';
const LLAMA_CPP_VERSION = '9222';
const START_TIMEOUT_MS = 120_000;
export const QUANTIZATION = 'q8_0';

const CHATML = `{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
`;

export interface Model {
  /** On Hugging Face: one safetensors file, and ChatML prompts. */
  repo: string;
  threads: number;
}

interface Running {
  url: string;
  stop(): Promise<void>;
}

export interface ModelServer extends Running {
  label: string;
  /** The value for `--model`. */
  flag: string;
  /** Points the CLI at `url`, or at what stands in front of it. */
  env(url: string): NodeJS.ProcessEnv;
}

export const SERVERS: Record<string, (model: Model) => Promise<ModelServer>> = {
  async ollama(model) {
    const { home, name } = await imported(model);
    const label = `Ollama ${OLLAMA_VERSION}`;
    return { ...(await startOllama(home)), label, flag: `ollama:${name}`, env: (url) => ({ OLLAMA_HOST: url }) };
  },

  async 'llama.cpp'(model) {
    const { home, name, gguf } = await imported(model);
    const program = path.join(await cpuBuild('llama.cpp', LLAMA_CPP_VERSION), 'llama-server');
    const port = await freePort();
    const args = [
      ...['--model', gguf, '--alias', name, '--chat-template', 'chatml', '--ctx-size', '8192', '--parallel', '1'],
      ...['--threads', String(model.threads), '--host', LOOPBACK, '--port', String(port), '--offline', '--no-ui'],
    ];
    const env = cleanEnv({ HOME: home, MKL_NUM_THREADS: String(model.threads) });
    return {
      ...(await start(program, args, env, `http://${LOOPBACK}:${port}/health`)),
      label: `llama.cpp b${LLAMA_CPP_VERSION}`,
      flag: `openai:${name}`,
      env: (url) => ({ OPENAI_BASE_URL: `${url}/v1` }),
    };
  },
};

/** Ollama turns the safetensors into a GGUF file, so both servers run the very same weights. */
async function imported({ repo, threads }: Model): Promise<{ home: string; name: string; gguf: string }> {
  const name = path.basename(repo).toLowerCase();
  const weights = await fromHuggingFace(repo);
  const home = await cached(`${name}-${QUANTIZATION}-${threads}-threads`, async (target) => {
    await fs.mkdir(target);
    const modelfile = [`FROM ${weights}`, `TEMPLATE """${CHATML}"""`, `PARAMETER num_thread ${threads}`];
    await fs.writeFile(path.join(target, 'Modelfile'), modelfile.join('\n'));
    const server = await startOllama(target);
    try {
      const options = { cwd: target, env: cleanEnv({ HOME: target, OLLAMA_HOST: server.url }) };
      await run(await ollama(), ['create', name, '--quantize', QUANTIZATION], options);
      const shown = await run(await ollama(), ['show', name, '--modelfile'], options);
      await fs.link(/^FROM (.+)$/m.exec(shown)?.[1] ?? '', path.join(target, 'model.gguf'));
    } finally {
      await server.stop();
    }
  });
  return { home, name, gguf: path.join(home, 'model.gguf') };
}

async function ollama(): Promise<string> {
  return path.join(await cpuBuild('ollama', OLLAMA_VERSION), 'ollama');
}

/** It keeps its models and its key under `home`. Only the desktop app checks for updates. */
async function startOllama(home: string): Promise<Running> {
  const url = `http://${LOOPBACK}:${await freePort()}`;
  const env = cleanEnv({ HOME: home, OLLAMA_HOST: url, OLLAMA_NO_CLOUD: '1' });
  return start(await ollama(), ['serve'], env, `${url}/api/version`);
}

async function start(program: string, args: string[], env: NodeJS.ProcessEnv, readyUrl: string): Promise<Running> {
  const { child, ended } = launch(program, args, { env });
  const stop = async (): Promise<void> => {
    // Not SIGKILL, after which Ollama's runner would live on with the model in memory.
    child.kill('SIGTERM');
    await ended;
  };
  const deadline = Date.now() + START_TIMEOUT_MS;
  while (child.exitCode === null && Date.now() < deadline) {
    const response = await fetch(readyUrl, { signal: AbortSignal.timeout(5000) }).catch(() => undefined);
    if (response?.ok) return { url: new URL(readyUrl).origin, stop };
    await sleep(200);
  }
  await stop();
  throw new Error(`${program} did not answer at ${readyUrl}:\n${(await ended).stderr}`);
}
