/** An entry module as the source of an inline script. See scripts/build/inline-script-loader.mjs. */
declare module '*.entry?inline' {
  const source: string;
  export default source;
}
