// Which keys are typing, which are the browser's, and which are commands to the page.

const IS_MAC = /Mac/.test(navigator.platform);

/** As a sentence writes it, such as "Cmd+K". Undefined for a modifier by itself. */
export function chordOf(event: KeyboardEvent): string | undefined {
  const { key, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (!key || /^(Control|Meta|Alt|AltGraph|Shift|CapsLock|NumLock)$/.test(key)) return undefined;
  if (event.isComposing || /^(Dead|Process|Unidentified)$/.test(key)) return 'Compose';
  const name = key === ' ' ? 'Space' : key;
  const isSign = [...name].length === 1;
  if (isSign && (event.getModifierState('AltGraph') || (IS_MAC && altKey && !metaKey))) return name;
  // "Cmd" is read as Ctrl on other systems, so a Mac's recording also runs in CI.
  const held = [metaKey && 'Cmd', ctrlKey && 'Ctrl', altKey && 'Alt'].filter(Boolean);
  if (shiftKey && (held.length > 0 || !isSign)) held.push('Shift');
  return [...held, isSign && held.length > 0 ? name.toUpperCase() : name].join('+');
}

/** What these bring about is recorded in their place, if it matters. */
export function isForBrowser(keys: string): boolean {
  return /^((Ctrl|Cmd)\+(Shift\+)?([RLTWNC0=+-]|Tab|F5|Page(Up|Down))|F(5|11|12)|Alt\+(Tab|Arrow(Left|Right))|Cmd\+[[\]])$/.test(
    keys,
  );
}

/** For a key that is pressed in a field. */
export function editsText(keys: string): boolean {
  return (
    [...keys].length === 1 ||
    /^(Compose|(Shift\+)?(Space|Enter)|(Ctrl|Cmd)\+(Shift\+)?[AVXYZ])$/.test(keys) ||
    /(^|\+)(Backspace|Delete|Insert|Home|End|Page(Up|Down)|Arrow\w+)$/.test(keys)
  );
}
