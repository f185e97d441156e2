/** The bundler turns a file of this folder into the text of one script. See scripts/bundle.ts. */
declare module 'in-page:*' {
  const script: string;
  export default script;
}
