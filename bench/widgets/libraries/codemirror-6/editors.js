import { javascript } from '@codemirror/lang-javascript';
import { EditorState } from '@codemirror/state';
import { codePage } from 'bench/editors.js';
import { basicSetup, EditorView } from 'codemirror';

function start(parent, doc, readOnly) {
  const size = EditorView.theme({ '&': { height: '200px' } });
  const view = new EditorView({
    parent,
    doc,
    extensions: [basicSetup, javascript(), size, EditorState.readOnly.of(readOnly)],
  });
  return () => view.state.doc.toString();
}

export const code = codePage(start);
export const locked = codePage(start, true);
