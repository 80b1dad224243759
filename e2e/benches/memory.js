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

// Runs in the page, since each Playwright locator would leave scripts of its own on the heap.
async function playRounds({ games, from, to }) {
  const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
  const until = async (selector) => {
    for (let tries = 0; !document.querySelector(selector); tries++) {
      if (tries === 2000) throw new Error(`this build shows no ${selector}`);
      await pause(5);
    }
    return document.querySelector(selector);
  };
  for (let round = from; round <= to; round++) {
    const link = games[round % games.length];
    location.hash = `#/${link}&seed=1`;
    (await until(`[data-game=${link.split("?")[0]}] .start`)).click();
    await until(".game-board");
    press("ArrowUp");
    await pause(250);
    press("p");
    (await until(".dialog .button-row:last-child button")).click();
  }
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
  for (const [from, to] of [
    [1, 20],
    [21, 200],
  ]) {
    await page.evaluate(playRounds, { games: GAMES, from, to });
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
