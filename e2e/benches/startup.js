// A first visit on a slow phone: when a Start button is on screen, and when the game behind it is.
import { percentile } from "./statistics.js";

const RUNS = 9;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 90_000,
};
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Each time is that of the end of the first frame that shows the thing. */
function watch() {
  const firstFrameWith = (isThere) =>
    new Promise((resolve) => {
      const frame = () =>
        isThere() ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(frame);
      requestAnimationFrame(frame);
    });
  const isStart = (button) => /start/i.test(button.textContent) && button.checkVisibility();
  window.times = Promise.all([
    firstFrameWith(() => [...document.querySelectorAll("button")].some(isStart)),
    firstFrameWith(() => document.querySelector("[data-phase=title]")),
  ]);
}

async function slowDown(page, devtools) {
  await page.addInitScript(watch);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

export default async function ({ open }) {
  const runs = [];
  while (runs.length < RUNS) {
    const { page } = await open("", slowDown, PHONE);
    runs.push(await page.evaluate(() => window.times));
    await page.close();
  }
  for (const [index, name] of ["a title with its Start button", "ready to play"].entries()) {
    const times = runs.map((run) => Math.round(run[index]));
    console.log(`${name}: ${percentile(times, 0.5)} ms (${times.join(", ")})`);
  }
}
