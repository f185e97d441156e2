import { page } from './page.js';
import '@mantine/tiptap/styles.css';
import { RichTextEditor } from '@mantine/tiptap';
import { useEditor } from '@tiptap/react';
import StarterKit from '@tiptap/starter-kit';
import { prosePage } from 'bench/editors.js';

export const prose = prosePage((box, content) => {
  let editor;
  page(() => {
    editor = useEditor({ extensions: [StarterKit], content, shouldRerenderOnTransaction: true });
    return (
      <RichTextEditor editor={editor}>
        <RichTextEditor.Toolbar>
          <RichTextEditor.ControlsGroup>
            <RichTextEditor.Bold />
            <RichTextEditor.Italic />
            <RichTextEditor.BulletList />
          </RichTextEditor.ControlsGroup>
        </RichTextEditor.Toolbar>
        <RichTextEditor.Content />
      </RichTextEditor>
    );
  })(box);
  return () => editor.getText();
});
