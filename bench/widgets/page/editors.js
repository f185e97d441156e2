// The frame of the pages in tasks/editors.ts. `start` draws the editor, and returns a function that gives its text.
import { report } from './start.js';

function editorPage(label, first, start) {
  return async (root) => {
    root.innerHTML = `<p><label>Title <input value="Bicycle"></label></p>
      <div><label for="editor">${label}</label><div id="editor" style="min-height: 200px; border: 1px solid"></div></div>
      <p><button>Save</button> <button>Copy sample</button></p>`;
    report(null);
    const textOf = await start(root.querySelector('#editor'), first);
    const [save, copy] = root.querySelectorAll(':scope > p > button');
    save.onclick = () => report(textOf().replaceAll('\u00a0', ' ').replace(/\n+/g, '\n').trim());
    copy.onclick = () => navigator.clipboard.writeText('sample(1)');
  };
}

export const prosePage = (start) => editorPage('Description', 'Rusty frame', start);
export const codePage = (start, readOnly = false) =>
  editorPage('Script', 'let old = 1;', (box, text) => start(box, text, readOnly));

export function asTextarea(box, value) {
  const textarea = Object.assign(document.createElement('textarea'), { id: box.id, value });
  box.replaceWith(textarea);
  return textarea;
}

export function loadScript(src) {
  return new Promise((onload) =>
    document.head.append(Object.assign(document.createElement('script'), { src, onload })),
  );
}
