const MODIFIERS: Record<string, string> = {
  ctrl: 'Control',
  control: 'Control',
  cmd: 'ControlOrMeta',
  command: 'ControlOrMeta',
  '⌘': 'ControlOrMeta',
  mod: 'ControlOrMeta',
  meta: 'Meta',
  alt: 'Alt',
  option: 'Alt',
  shift: 'Shift',
};

const KEYS: Record<string, string> = {
  enter: 'Enter',
  return: 'Enter',
  esc: 'Escape',
  escape: 'Escape',
  tab: 'Tab',
  space: 'Space',
  spacebar: 'Space',
  backspace: 'Backspace',
  del: 'Delete',
  delete: 'Delete',
  insert: 'Insert',
  home: 'Home',
  end: 'End',
  pageup: 'PageUp',
  pagedown: 'PageDown',
  slash: '/',
  plus: '+',
  '↑': 'ArrowUp',
  '↓': 'ArrowDown',
  '←': 'ArrowLeft',
  '→': 'ArrowRight',
  ...Object.fromEntries(
    ['Up', 'Down', 'Left', 'Right'].flatMap((way) =>
      [way, `Arrow${way}`, `${way}Arrow`].map((name) => [name.toLowerCase(), `Arrow${way}`]),
    ),
  ),
};

/** Playwright's name for a key or chord, such as "ctrl + k" or "the down arrow". */
export function keysOf(text: string): string | undefined {
  const chord: string[] = [];
  let rest = text.trim().toLowerCase();
  for (;;) {
    const [whole, name = ''] = /^([a-z]+|⌘)\s*[\s+-]\s*(?=\S)/.exec(rest) ?? [];
    if (!whole || !Object.hasOwn(MODIFIERS, name)) break;
    chord.push(MODIFIERS[name] as string);
    rest = rest.slice(whole.length);
  }
  const name = rest.length > 1 ? rest.replace(/[\s-]/g, '') : rest;
  if (Object.hasOwn(KEYS, name)) chord.push(KEYS[name] as string);
  else if (/^f([1-9]|1[0-2])$/.test(name)) chord.push(name.toUpperCase());
  else if (!/^[!-~]$/.test(name)) return undefined;
  else if (chord.length === 0) chord.push(text.trim());
  else chord.push(chord.includes('Shift') ? name.toUpperCase() : name);
  return chord.join('+');
}

/** Keys whose names are also common on buttons. "Press Delete" means the button when there is one. */
export function mayBeButton(text: string): boolean {
  return /^(delete|home|end|insert|return|up|down|left|right|.)$/i.test(text);
}

export function isReloadKey(text: string): boolean {
  return /^((Control\w*\+)?(Shift\+)?F5|Control\w*\+(Shift\+)?r)$/i.test(keysOf(text) ?? '');
}
