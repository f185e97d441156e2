import type { ComponentChildren, VNode } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../shared/errors.ts';
import { Notice } from '../parts.tsx';

async function request<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(`/api/${path}`, init).catch(() => {
    throw new Error("The dashboard does not answer. Is 'tracewire serve' still running?");
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

export interface Resource<Data> {
  data?: Data;
  error?: string;
  reload: () => Promise<void>;
}

/** Loaded again when the window regains focus, since an editor or the CLI may have changed it meanwhile. */
export function useResource<Data>(path: string): Resource<Data> {
  const [state, setState] = useState<{ data?: Data; error?: string }>({});
  const reload = useCallback(
    () =>
      request<Data>(path).then(
        // Unchanged data keeps its identity, so that what the reader has opened stays open.
        (data) => setState((old) => (JSON.stringify(old.data) === JSON.stringify(data) ? old : { data })),
        (error: unknown) => setState({ error: messageOf(error) }),
      ),
    [path],
  );
  useEffect(() => {
    void reload();
    addEventListener('focus', reload);
    return () => removeEventListener('focus', reload);
  }, [reload]);
  return { ...state, reload };
}

export function Loaded<Data>(props: { resource: Resource<Data>; children: (data: Data) => ComponentChildren }): VNode {
  const { data, error } = props.resource;
  if (data !== undefined) return <>{props.children(data)}</>;
  return error ? <ErrorMessage error={error} /> : <p class="muted loading">Loading…</p>;
}

export function ErrorMessage({ error }: { error: string | undefined }): VNode | null {
  if (!error) return null;
  return (
    <Notice tone="failed">
      <p class="lines">{error}</p>
    </Notice>
  );
}

/** `post` tells whether the server agreed. If not, `error` says why. */
export function usePost(): { post: (path: string, body?: object) => Promise<boolean>; error: string | undefined } {
  const [error, setError] = useState<string>();
  async function post(path: string, body: object = {}): Promise<boolean> {
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) };
    const refusal = await request(path, init).then(() => undefined, messageOf);
    setError(refusal);
    return refusal === undefined;
  }
  return { post, error };
}
