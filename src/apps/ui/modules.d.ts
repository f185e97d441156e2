/** The bundler turns a folder's main.tsx and main.css into texts. See scripts/bundle.ts. */
declare module 'ui:*' {
  export const script: string;
  export const style: string;
}
