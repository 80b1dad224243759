// How long the page is blocked as the daily opens, in a page that has just loaded. It takes the days
// of three years whose titles are the slowest to show.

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

/**
 * The main thread's longest task, from a click until the screen has settled. Its CPU time leaves out
 * any wait for a core.
 */
async function longestTask(page, name) {
  const browser = page.context().browser();
  await browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  // From a timer, so that neither the start of the trace nor Playwright's script is in the click's task.
  await page.evaluate((name) => {
    const buttons = [...document.querySelectorAll("button")];
    setTimeout(() => buttons.find((button) => button.textContent === name).click(), 300);
  }, name);
  await page.waitForTimeout(800);
  const events = JSON.parse(await browser.stopTracing()).traceEvents;
  const { pid, tid } = events.find((event) => event.name === "Layout");
  const tasks = events.filter(
    (event) => event.name === "RunTask" && event.pid === pid && event.tid === tid,
  );
  const longest = (field) => Math.round(Math.max(...tasks.map((task) => task[field] ?? 0)) / 1000);
  return `${longest("dur")} (${longest("tdur")})`;
}

export default async function ({ open }) {
  const { page } = await open("#/snake");
  const times = await page.evaluate(timeEachDay, [FIRST_DAY, DAYS]);
  await page.close();

  const slowest = times.toSorted((a, b) => b.time - a.time).slice(0, 8);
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
    blocks.push(await longestTask(page, "Daily"));
    await page.close();
  }
  console.log(`Daily on the slowest days blocks for, in ms (CPU): ${blocks.join(", ")}`);
}
