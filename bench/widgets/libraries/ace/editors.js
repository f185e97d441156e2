import { codePage, loadScript } from 'bench/editors.js';

async function start(box, value, readOnly) {
  await loadScript('/node_modules/ace-builds/src-min/ace.js');
  const editor = window.ace.edit(box, { value, readOnly, mode: 'ace/mode/javascript' });
  return () => editor.getValue();
}

export const code = codePage(start);
export const locked = codePage(start, true);
