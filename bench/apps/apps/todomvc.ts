import type { Program } from '../app.ts';
import { listen, sendFile, urlOf } from '../http.ts';
import { fromNpm } from '../install.ts';

/** Well-known ones of the package's sixty or so. Polymer's is left out: its counter is broken in today's Chromium. */
const FRAMEWORKS = [
  'vanillajs',
  'react',
  'angularjs',
  'vue',
  'backbone',
  'emberjs',
  'knockoutjs',
  'canjs',
  'mithril',
  'dojo',
  'gwt',
];

export default {
  versions: ['0.1.1'],
  async start(version) {
    const root = await fromNpm('todomvc', version);
    const { url, stop } = await listen((request, response) => sendFile(response, root, urlOf(request).pathname));
    return {
      sites: FRAMEWORKS.map((variant) => ({ variant, url: `${url}/examples/${variant}/` })),
      // The todos live in the browser, so only the suite's own checks can see them.
      facts: async () => [],
      stop,
    };
  },
} satisfies Program;
