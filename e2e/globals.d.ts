/** Defined by the script that wasm-bindgen generates. */
declare let wasm_bindgen: (options: { module_or_path: string | Response }) => Promise<unknown>;

interface Window {
  /** Defined by the library that pack.js appends to that script. */
  "xz-decompress": typeof import("xz-decompress");
}
