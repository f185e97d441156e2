// This build of Vue compiles templates in the page.
import { createApp, ref, watchEffect } from 'vue/dist/vue.esm-bundler.js';
import { report } from './start.js';

/** A `ref` that reports its value, in the form that `plain` gives it. */
export function reported(first, plain = (value) => value) {
  const state = ref(first);
  watchEffect(() => report(plain(state.value)));
  return state;
}

/** Returns a function that turns a template into a page. `setup` makes what the template refers to. */
export function pagesWith(...plugin) {
  return (template, setup) => (root) =>
    createApp({ template, setup })
      .use(...plugin)
      .mount(root);
}

/** The state of the switches in tasks/controls.ts. */
export function switchState() {
  const first = { 'Dark mode': false, 'Email alerts': true, 'Beta features': false };
  return { on: reported(first, (all) => Object.keys(all).filter((name) => all[name])) };
}
