// Makes wasm-bindgen's script decompress the wasm as it arrives. e2e/pack.js puts this after it.
/* global wasm_bindgen:writable */
{
  // A timer would be slowed to once a second in a background tab.
  const nextTask = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(null);
    });

  // From a cache the wasm comes all at once. As one task it would block a slow phone for 0.3 s.
  const oneChunkPerTask = new TransformStream({
    transform: (chunk, output) => nextTask().then(() => output.enqueue(chunk)),
  });

  const start = wasm_bindgen;
  wasm_bindgen = async ({ module_or_path: address }) => {
    const { ok, body } = await fetch(/** @type {string} */ (address));
    if (!ok || !body) throw new Error("the wasm could not be downloaded");
    const wasm = new window["xz-decompress"].XzReadableStream(body).pipeThrough(oneChunkPerTask);
    const headers = { "content-type": "application/wasm" };
    return start({ module_or_path: new Response(wasm, { headers }) });
  };
}
