import { build } from 'esbuild';

/** What the bundler gives for `in-page:name`, for a test that runs the engine's source on a page. */
export async function inPageModule(name) {
  const entryPoints = [`src/browser/in-page/${name}.ts`];
  const { outputFiles } = await build({ entryPoints, bundle: true, globalName: 'exported', write: false });
  return { default: `(() => {\n${outputFiles[0].text}return exported;\n})()` };
}
