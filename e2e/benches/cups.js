// Checking a pasted chat of results on five boards: the time until the table shows, and the longest task.
import { CUP, chatOf } from "../support/cups.js";
import { percentile } from "./statistics.js";

const RUNS = 5;

async function check(open, players) {
  const { page } = await open("#/snake");
  await page.goto(page.url().split("#")[0] + CUP);
  await page.locator("[data-cup-paste]").scrollIntoViewIfNeeded();
  const result = await page.evaluate(async (chat) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", chat);
    const frame = () => new Promise(requestAnimationFrame);
    // After a pause, so that bringing the chat into the page is not counted.
    await new Promise((resolve) => setTimeout(resolve, 300));
    const tasks = [0];
    const note = (list) => tasks.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: "longtask" });
    await frame();
    const start = performance.now();
    const event = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.querySelector("[data-cup-paste]").dispatchEvent(event);
    while (!document.querySelector("[data-player]")) await frame();
    await frame();
    const time = performance.now() - start;
    await new Promise((resolve) => setTimeout(resolve, 300));
    return {
      time,
      longest: Math.max(...tasks),
      rows: document.querySelectorAll("[data-player]").length,
    };
  }, chatOf(players));
  await page.close();
  if (result.rows !== players) throw new Error(`the table has ${result.rows} players`);
  return result;
}

export default async function ({ open }) {
  const times = [];
  for (const players of [20, 200]) {
    const runs = [];
    while (runs.length < RUNS) runs.push(await check(open, players));
    times.push(
      percentile(
        runs.map(({ time }) => time),
        0.5,
      ),
    );
    const longest = Math.round(Math.max(...runs.map(({ longest }) => longest)));
    console.log(
      `${players} players: ${Math.round(times.at(-1))} ms, the longest task ${longest || "under 50"} ms`,
    );
  }
  console.log(`200 take ${(times[1] / times[0]).toFixed(1)} times as long as 20`);
}
