// What grows from round 20 to round 200, switching games, and what runs while paused or hidden.
const GAMES = ["snake?mode=classic&pace=fast", "pong?mode=classic", "breakout?mode=campaign"];

function instrument() {
  window.callbacks = 0;
  for (const name of ["setTimeout", "setInterval", "requestAnimationFrame"]) {
    const original = window[name];
    window[name] = (callback, delay) =>
      original((time) => (window.callbacks++, callback(time)), delay);
  }
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...source) => {
    const result = await instantiate(...source);
    window.wasmMemory = result.instance.exports.memory;
    return result;
  };
}

async function playRound(page, round) {
  const link = GAMES[round % GAMES.length];
  await page.evaluate((link) => (location.hash = `#/${link}&seed=1`), link);
  await page.waitForFunction(
    (game) => !!document.querySelector(`[data-game=${game}][data-phase=title]`),
    link.split("?")[0],
  );
  await page.keyboard.press("Space");
  await page.keyboard.press("ArrowUp");
  await page.waitForTimeout(250);
  await page.keyboard.press("p");
  await page.getByRole("button", { name: "Quit" }).click();
}

async function countIdleCallbacks(page, stop) {
  await page.keyboard.press("Space");
  await stop();
  await page.waitForTimeout(200);
  const before = await page.evaluate(() => window.callbacks);
  await page.waitForTimeout(2000);
  return (await page.evaluate(() => window.callbacks)) - before;
}

export default async function ({ open }) {
  const { page, devtools, metrics } = await open("", (page) => page.addInitScript(instrument));
  const samples = [];
  for (let round = 1; round <= 200; round++) {
    await playRound(page, round);
    if (round !== 20 && round !== 200) continue;
    await page.waitForTimeout(1000);
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    const { JSHeapUsedSize, Nodes, JSEventListeners } = await metrics();
    const wasm = await page.evaluate(() => window.wasmMemory.buffer.byteLength);
    samples.push({
      "JS heap": JSHeapUsedSize,
      "wasm memory": wasm,
      nodes: Nodes,
      listeners: JSEventListeners,
    });
  }
  for (const [name, early] of Object.entries(samples[0])) {
    const late = samples[1][name];
    console.log(`${name}: ${early} to ${late} (${((late / early - 1) * 100).toFixed(1)}%)`);
  }

  const hide = () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
  const paused = await countIdleCallbacks(page, () => page.keyboard.press("p"));
  const hidden = await countIdleCallbacks(page, () => page.evaluate(hide));
  console.log(`timers and frames in two seconds: ${paused} while paused, ${hidden} while hidden`);
}
