// Makes wasm-bindgen's script decompress the wasm as it arrives. e2e/pack.js puts this after it.
/* global wasm_bindgen:writable */
{
  const start = wasm_bindgen;
  wasm_bindgen = async ({ module_or_path: address }) => {
    const { ok, body } = await fetch(/** @type {string} */ (address));
    if (!ok || !body) throw new Error("the wasm could not be downloaded");
    const wasm = new window["xz-decompress"].XzReadableStream(body);
    const headers = { "content-type": "application/wasm" };
    return start({ module_or_path: new Response(wasm, { headers }) });
  };
}
