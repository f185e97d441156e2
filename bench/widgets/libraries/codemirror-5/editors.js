import 'codemirror/lib/codemirror.css';
import 'codemirror/addon/edit/closebrackets.js';
import 'codemirror/mode/javascript/javascript.js';
import { asTextarea, codePage } from 'bench/editors.js';
import CodeMirror from 'codemirror';

function start(box, text, readOnly) {
  const editor = CodeMirror.fromTextArea(asTextarea(box, text), {
    lineNumbers: true,
    autoCloseBrackets: true,
    readOnly,
  });
  return () => editor.getValue();
}

export const code = codePage(start);
export const locked = codePage(start, true);
