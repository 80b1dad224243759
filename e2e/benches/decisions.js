// The autopilot in wasm on the default board: the time of each decision, and the page at 100×.
import { percentile } from "./statistics.js";

const LINK = "#/snake?mode=wrap&pace=steady&autopilot=1&seed=1";

// The reducer runs inside the interval's callback, and the render only after it.
export function takeOverClock() {
  const now = performance.now.bind(performance);
  let time = 0;
  let tick;
  performance.now = () => time;
  window.setInterval = (callback) => ((tick = callback), 1);
  window.timeWholeRound = async (period, counts = () => true) => {
    const times = [];
    for (let ticks = 1; !document.querySelector("[data-phase=over]"); ticks++) {
      time += period;
      const isCounted = counts();
      const start = now();
      tick();
      if (isCounted) times.push(now() - start);
      await (ticks % 50 ? null : new Promise((resolve) => setTimeout(resolve)));
    }
    return times;
  };
}

function framesUntilOver() {
  return new Promise((resolve) => {
    const times = [];
    const frame = () => {
      times.push(performance.now());
      if (document.querySelector("[data-phase=over]")) resolve(times);
      else requestAnimationFrame(frame);
    };
    frame();
  });
}

export default async function ({ open }) {
  const stepped = (await open(LINK, (page) => page.addInitScript(takeOverClock))).page;
  await stepped.keyboard.press("Space");
  await stepped.locator(".head").waitFor();
  const times = await stepped.evaluate(() => window.timeWholeRound(200));
  const [p99, most] = [0.99, 1].map((share) => percentile(times, share).toFixed(1));
  console.log(`${times.length} decisions: ${p99} ms at the 99th percentile, ${most} ms at most`);
  await stepped.close();

  const { page } = await open(LINK);
  for (const key of ["Space", ..."====="]) await page.keyboard.press(key);
  const frames = await page.evaluate(framesUntilOver);
  const gaps = frames.slice(1).map((time, index) => time - frames[index]);
  const seconds = ((frames.at(-1) - frames[0]) / 1000).toFixed(0);
  console.log(
    `at 100×: ${seconds} s to fill the board, frames ${percentile(gaps, 0.99).toFixed(0)} ms apart at the 99th percentile`,
  );
}
