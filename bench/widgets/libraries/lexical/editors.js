import { registerRichText } from '@lexical/rich-text';
import { prosePage } from 'bench/editors.js';
import { $createParagraphNode, $createTextNode, $getRoot, createEditor } from 'lexical';

export const prose = prosePage((box, text) => {
  const editor = createEditor({ onError: reportError });
  box.contentEditable = true;
  editor.setRootElement(box);
  registerRichText(editor);
  editor.update(() => $getRoot().append($createParagraphNode().append($createTextNode(text))));
  return () => editor.read(() => $getRoot().getTextContent());
});
