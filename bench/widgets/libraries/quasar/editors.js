import { prosePage } from 'bench/editors.js';
import { ref } from 'vue';
import { page } from './page.js';

function textOf(html) {
  const lines = html.replace(/<(div|p|br)\b/g, '\n$&');
  return new DOMParser().parseFromString(lines, 'text/html').body.textContent;
}

export const prose = prosePage((box, first) => {
  const html = ref(first);
  page('<q-editor v-model="html" min-height="5rem" />', () => ({ html }))(box);
  return () => textOf(html.value);
});
