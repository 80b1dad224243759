// A visit on a slow phone: when a Start button is on screen, when the wasm has arrived, and when the game
// is ready. VISIT picks some by name.
import { slowLink } from "../support/link.js";
import { percentile } from "./statistics.js";

const RUNS = 9;
const SLOW = { megabits: 1.6, latency: 150 };
const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

const visits = {
  "A first visit on the slow link": { link: SLOW },
  "A first visit on 4G": { link: { megabits: 9, latency: 60 } },
  "A repeat visit on the slow link": { link: SLOW, isRepeat: true },
};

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
  ]).then(([title, ready]) => {
    const wasm = performance.getEntriesByType("resource").find(({ name }) => /\.wasm$/.test(name));
    return { "a title": title, "the last byte": wasm.responseEnd, "ready to play": ready };
  });
}

/** Visits in another tab of the same browser, until the offline copy is stored. */
async function visitBefore(page, site) {
  const tab = await page.context().newPage();
  await tab.goto(site.url);
  await tab.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  const devtools = await page.context().newCDPSession(tab);
  await devtools.send("ServiceWorker.enable");
  await tab.goto("about:blank");
  // A browser stops an idle worker, so a later visit has to start it.
  await devtools.send("ServiceWorker.stopAllWorkers");
  await tab.close();
}

async function run({ open, site }, { link, isRepeat }) {
  const prepare = async (page, devtools) => {
    if (isRepeat) await visitBefore(page, site);
    site.send = slowLink(link);
    await page.addInitScript(watch);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  };
  const { page } = await open("", prepare, { ...PHONE, serviceWorkers: "allow" });
  const times = await page.evaluate(() => window.times);
  await page.context().close();
  site.send = undefined;
  return times;
}

export const cases = Object.keys(visits).filter((name) => name.includes(process.env.VISIT ?? ""));

export default async function (bench, name) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await run(bench, visits[name]));
  console.log(name);
  for (const moment of Object.keys(runs[0])) {
    const times = runs.map((run) => Math.round(run[moment]));
    console.log(`  ${moment}: ${percentile(times, 0.5)} ms (${times.join(", ")})`);
  }
}
