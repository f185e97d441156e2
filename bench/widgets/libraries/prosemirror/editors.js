import 'prosemirror-view/style/prosemirror.css';
import 'prosemirror-menu/style/menu.css';
import { prosePage } from 'bench/editors.js';
import { exampleSetup } from 'prosemirror-example-setup';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';

export const prose = prosePage((box, text) => {
  const doc = schema.node('doc', null, schema.node('paragraph', null, schema.text(text)));
  const view = new EditorView(box, { state: EditorState.create({ doc, plugins: exampleSetup({ schema }) }) });
  return () => view.state.doc.textBetween(0, view.state.doc.content.size, '\n', '\n');
});
