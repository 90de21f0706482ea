/** The compiled WebAssembly module, in base64. */
declare module '*?assemblyscript' {
  const base64: string;
  export default base64;
}
