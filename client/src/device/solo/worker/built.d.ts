/** What `make solo` compiles from src/solo. scripts/build.mjs gives these names their files. */
declare module "solo-rules/rules.js" {
  export type Exports = { HEAPU8: Uint8Array } & Record<`_${string}`, (...numbers: number[]) => number>;
  export default function instantiate(options: { wasmBinary: ArrayBuffer }): Promise<Exports>;
}

declare module "solo-rules/rules.wasm" {
  const address: string;
  export default address;
}
