// How long the page is blocked as the daily opens: on each day of three years, then on the slowest
// days in a page that has just loaded.
import { percentile } from "./statistics.js";

const [FIRST_DAY, DAYS, DAY] = [20_808, 1099, 86_400_000];

async function timeEachDay([first, count]) {
  const times = [];
  for (let day = first; day < first + count; day++) {
    const start = performance.now();
    history.replaceState(null, "", `#/snake?mode=daily&day=${day}`);
    dispatchEvent(new PopStateEvent("popstate"));
    await new Promise((rendered) => setTimeout(rendered));
    times.push({ day, time: performance.now() - start });
  }
  return times;
}

/** The longest wait between two turns of the event loop, from a click until the screen has settled. */
async function longestBlock(name) {
  const { port1, port2 } = new MessageChannel();
  const turn = () => new Promise((next) => ((port1.onmessage = next), port2.postMessage(0)));
  let [longest, last] = [0, performance.now()];
  const end = last + 500;
  [...document.querySelectorAll("button")].find((button) => button.textContent === name).click();
  while (last < end) {
    await turn();
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  }
  return longest;
}

export default async function ({ open }) {
  const { page } = await open("#/snake");
  const times = await page.evaluate(timeEachDay, [FIRST_DAY, DAYS]);
  await page.close();
  const [median, most] = [0.5, 1].map((share) =>
    percentile(
      times.map(({ time }) => time),
      share,
    ),
  );
  console.log(
    `a day's title: ${median.toFixed(1)} ms at the median, ${most.toFixed(1)} ms at most`,
  );

  const slowest = times.toSorted((a, b) => b.time - a.time).slice(0, 8);
  for (const name of ["Daily", "Today's challenge"]) {
    const blocks = [];
    for (const { day } of slowest) {
      const { page } = await open("#/snake", (page) =>
        page.addInitScript(
          (now) => {
            globalThis.Date = class extends Date {
              constructor(time = now) {
                super(time);
              }
            };
          },
          (day + 0.5) * DAY,
        ),
      );
      await page.waitForTimeout(1000);
      blocks.push(await page.evaluate(longestBlock, name));
      await page.close();
    }
    console.log(
      `"${name}" on the slowest days blocks for: ${blocks.map(Math.round).join(", ")} ms`,
    );
  }
}
