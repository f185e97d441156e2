import { asTextarea, loadScript, prosePage } from 'bench/editors.js';

export const prose = prosePage(async (box, text) => {
  const target = asTextarea(box, text);
  await loadScript('/node_modules/tinymce/tinymce.min.js');
  const [editor] = await window.tinymce.init({ target, license_key: 'gpl', promotion: false, height: 300 });
  return () => editor.getContent({ format: 'text' });
});
