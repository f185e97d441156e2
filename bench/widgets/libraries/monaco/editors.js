import { codePage, loadScript } from 'bench/editors.js';

const FOLDER = '/node_modules/monaco-editor/min/vs';

async function start(box, value, readOnly) {
  box.style.height = '200px';
  await loadScript(`${FOLDER}/loader.js`);
  window.require.config({ paths: { vs: FOLDER } });
  await new Promise((resolve) => window.require(['vs/editor/editor.main'], resolve));
  const editor = window.monaco.editor.create(box, { value, readOnly, language: 'javascript' });
  return () => editor.getValue();
}

export const code = codePage(start);
export const locked = codePage(start, true);
