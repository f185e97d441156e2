import { expect, test } from 'vitest';
import { modelSettings } from '../../src/model/settings.ts';
import { UsageError } from '../../src/shared/errors.ts';

test.each([
  [undefined, {}, undefined],
  [undefined, { ANTHROPIC_API_KEY: '', OPENAI_API_KEY: 'k' }, undefined],
  ['none', { ANTHROPIC_API_KEY: 'k', TRACEWIRE_MODEL: 'ollama' }, undefined],
  ['', { ANTHROPIC_API_KEY: 'k' }, 'anthropic claude-sonnet-5-6'],
  [undefined, { ANTHROPIC_API_KEY: 'k', TRACEWIRE_MODEL: 'ollama' }, 'ollama qwen2.5-coder:7b'],
  ['Ollama:llama3.2:3b', { TRACEWIRE_MODEL: 'none' }, 'ollama llama3.2:3b'],
  ['openai:org/model', { OPENAI_BASE_URL: 'http://localhost:8080/v1/' }, 'openai org/model'],
])('%s with %o is %s', (choice, env, expected) => {
  const settings = modelSettings(choice, env);
  expect(settings && `${settings.provider} ${settings.name}`).toBe(expected);
});

test.each([
  ['', 'http://127.0.0.1:11434'],
  ['0.0.0.0', 'http://127.0.0.1:11434'],
  [':1234', 'http://127.0.0.1:1234'],
  ['gpu', 'http://gpu:11434'],
  [' "gpu:80" ', 'http://gpu:80'],
  ['gpu/ollama/', 'http://gpu:11434/ollama'],
  ['https://gpu.example.com/', 'https://gpu.example.com'],
  ['::1', 'http://[::1]:11434'],
  ['[::]:1234', 'http://[::1]:1234'],
])("OLLAMA_HOST '%s' is %s", (OLLAMA_HOST, url) => {
  expect(modelSettings('ollama', { OLLAMA_HOST }).baseUrl).toBe(url);
});

test.each([
  ['claude', {}, "model is 'claude'; expected none, or anthropic, ollama or openai"],
  ['ollama:', {}, "model is 'ollama:'"],
  [undefined, { TRACEWIRE_MODEL: 'none:x' }, "TRACEWIRE_MODEL is 'none:x'"],
  ['anthropic', {}, 'ANTHROPIC_API_KEY is not set'],
  ['anthropic', { ANTHROPIC_API_KEY: 'two words' }, /^ANTHROPIC_API_KEY has white space .* in it$/],
  ['openai', {}, 'OPENAI_API_KEY is not set'],
  ['openai', { OPENAI_BASE_URL: 'localhost:8080' }, "OPENAI_BASE_URL is 'localhost:8080'; expected an address"],
  ['openai', { OPENAI_BASE_URL: 'https://me:pw@host/v1?key=k' }, "is 'https://***@host/v1?***'"],
  ['ollama', { OLLAMA_HOST: 'gpu:port' }, "OLLAMA_HOST is 'gpu:port'; expected a host"],
])('%s with %o is a usage error', (choice, env, message) => {
  expect(() => modelSettings(choice, env)).toThrow(UsageError);
  expect(() => modelSettings(choice, env)).toThrow(message);
});
