import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { capitalised } from './format.ts';
import { Icon } from './icon.tsx';
import type { Parent } from './parts.tsx';

const THEMES = ['system', 'light', 'dark'] as const;
const STORAGE_KEY = 'tracewire-theme';

export function TopBar({ children }: Parent): VNode {
  return (
    <header class="top-bar">
      <div class="column">
        <span class="brand">
          <Icon name="logo" />
          Tracewire
        </span>
        {children}
        <ThemeSwitch />
      </div>
    </header>
  );
}

function ThemeSwitch(): VNode {
  const [theme, setTheme] = useState(() => withStorage((storage) => storage.getItem(STORAGE_KEY)) ?? 'system');
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    withStorage((storage) => storage.setItem(STORAGE_KEY, theme));
  }, [theme]);
  return (
    <fieldset class="themes" aria-label="Theme">
      {THEMES.map((name) => (
        <button
          key={name}
          type="button"
          title={`${capitalised(name)} theme`}
          aria-label={`${capitalised(name)} theme`}
          aria-pressed={name === theme}
          onClick={() => setTheme(name)}
        >
          <Icon name={name} />
        </button>
      ))}
    </fieldset>
  );
}

/** Sandboxed artifact viewers refuse storage. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
