import type { VNode } from 'preact';
import { useContext, useRef, useState } from 'preact/hooks';
import { Files } from './files.ts';

/** A screenshot that opens at full size. */
export function Picture({ name, caption }: { name: string; caption: string }): VNode {
  const source = useContext(Files).picture(name);
  const dialog = useRef<HTMLDialogElement>(null);
  const [isBroken, setBroken] = useState(false);
  if (!source || isBroken) {
    return (
      <p class="picture muted small">
        Screenshot not included: <code>{name}</code>
      </p>
    );
  }
  return (
    <div class="picture">
      <button type="button" aria-label={`Enlarge: ${caption}`} onClick={() => dialog.current?.showModal()}>
        <img src={source} alt={caption} loading="lazy" onError={() => setBroken(true)} />
      </button>
      <dialog ref={dialog} aria-label={caption} closedby="any">
        <form method="dialog">
          <span>{caption}</span>
          <button type="submit" class="button">
            Close
          </button>
        </form>
        <img src={source} alt={caption} loading="lazy" />
      </dialog>
    </div>
  );
}
