import 'quill/dist/quill.snow.css';
import { prosePage } from 'bench/editors.js';
import Quill from 'quill';

export const prose = prosePage((box, text) => {
  box.textContent = text;
  const quill = new Quill(box, { theme: 'snow', placeholder: 'Say more…' });
  return () => quill.getText();
});
