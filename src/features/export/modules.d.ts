/** The bundler turns the modules in helpers/ into text. See scripts/bundle.ts. */
declare module 'source:export-helpers' {
  const source: import('./helper-source.ts').HelperSource;
  export default source;
}
