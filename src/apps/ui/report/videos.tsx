import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import type { Evidence } from '../../../results/report.ts';
import { Files } from './files.ts';

export function Videos({ seen }: { seen: Evidence[] }): VNode | null {
  const users = new Map(seen.flatMap(({ video, user }) => (video ? [[video, user] as const] : [])));
  if (users.size === 0) return null;
  return (
    <div class="videos">
      {[...users].map(([name, user]) => (
        <Video key={name} name={name} caption={user ? `Video of ${user}` : 'Video'} />
      ))}
    </div>
  );
}

function Video({ name, caption }: { name: string; caption: string }): VNode {
  const source = useContext(Files).video?.(name);
  const [isBroken, setBroken] = useState(false);
  return (
    <div>
      <p class="label">{caption}</p>
      {source && !isBroken ? (
        <video src={source} aria-label={caption} controls muted preload="metadata" onError={() => setBroken(true)} />
      ) : (
        <p class="muted small">
          It cannot be played here. It is <code>{name}</code> in the run's output folder.
        </p>
      )}
    </div>
  );
}
