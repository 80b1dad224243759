// The puzzle solver in wasm: how long Hint and the editor's check take, and the longest task of each.
import { percentile } from "./statistics.js";

const PUZZLES = 40;
const POSITIONS = 100;

function watchTasks() {
  window.tasks = [];
  const note = (list) => window.tasks.push(...list.getEntries());
  new PerformanceObserver(note).observe({ type: "longtask" });
  window.until = (isMet) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => isMet() && resolve(observer.disconnect()));
      observer.observe(document.body, {
        subtree: true,
        childList: true,
        characterData: true,
        attributes: true,
      });
    });
  window.longestTask = async (spans) => {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const overlaps = ({ startTime, duration }) =>
      spans.some(([start, end]) => startTime < end && startTime + duration > start);
    return Math.max(0, ...window.tasks.filter(overlaps).map(({ duration }) => duration));
  };
}

/** From the start, and then after up to 40 presses at random. */
async function timeHints([positions, seed]) {
  const random = (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
  const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
  const frame = () => new Promise(requestAnimationFrame);
  const spans = [];
  while (spans.length <= positions) {
    press("r");
    for (let presses = spans.length && 1 + random(40); presses > 0; presses--) {
      press(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"][random(4)]);
    }
    await frame();
    await new Promise((resolve) => setTimeout(resolve));
    if (document.querySelector("[data-phase=over]")) continue;
    const answer = window.until(() => document.querySelector(".advised"));
    const start = performance.now();
    press("h");
    await answer;
    spans.push([start, performance.now()]);
  }
  return { times: spans.map(([start, end]) => end - start), task: await window.longestTask(spans) };
}

const inWords = (task) => `the longest task ${Math.round(task) || "under 50"} ms`;

async function hints(open) {
  const [times, tasks] = [[], []];
  for (let number = 1; number <= PUZZLES; number++) {
    const { page } = await open(`#/snake?mode=puzzle&puzzle=${number}`);
    await page.keyboard.press("Space");
    await page.locator(".puzzle-bar").waitFor();
    await page.evaluate(watchTasks);
    const result = await page.evaluate(timeHints, [POSITIONS, number]);
    times.push(...result.times);
    tasks.push(result.task);
    await page.close();
  }
  const [median, most] = [0.5, 1].map((share) => Math.round(percentile(times, share)));
  console.log(
    `${times.length} hints: ${median} ms at the median, ${most} ms at most, ${inWords(Math.max(...tasks))}`,
  );
}

/** On the editor's blank board, with crates to push and a flag that pits shut in. */
async function check(open) {
  const { page } = await open("#/snake");
  await page.goto(`${page.url().split("#")[0]}#/edit/snake`);
  const paint = async (name, ...cells) => {
    await page.locator(".palette").getByRole("button", { name, exact: true }).click();
    for (const [x, y] of cells) await page.locator(`[data-x="${x}"][data-y="${y}"]`).click();
  };
  await paint("Crate", [5, 5], [5, 7], [7, 6], [2, 4], [2, 8]);
  await paint("Wall", [15, 5], [15, 7], [14, 6], [16, 6]);
  await page.evaluate(watchTasks);
  await paint("Flag");
  const timed = page.evaluate(async () => {
    await window.until(() => document.querySelector("[data-check]"));
    const start = performance.now();
    await window.until(() => document.querySelector("[data-check=too-large]"));
    const end = performance.now();
    return { time: end - start, task: await window.longestTask([[start, end + 300]]) };
  });
  await paint("Flag", [15, 6]);
  const { time, task } = await timed;
  console.log(`a check that runs to its limit: ${Math.round(time)} ms, ${inWords(task)}`);
}

export const cases = ["hints", "check"];

export default ({ open }, name) => ({ hints, check })[name](open);
