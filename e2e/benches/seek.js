// The time from moving the seek bar to the new board being laid out, in a full-board Snake round.
import { percentile } from "./statistics.js";

async function timeSeeks() {
  const times = [];
  for (let seek = 1; seek <= 50; seek++) {
    const bar = document.querySelector("[type=range]");
    const start = performance.now();
    bar.value = (seek * 617) % 1000;
    bar.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await new Promise((rendered) => setTimeout(rendered));
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
    await new Promise(requestAnimationFrame);
  }
  return times;
}

export default async function ({ open }) {
  const { page } = await open("#/snake?mode=wrap&pace=fast&autopilot=1&seed=1");
  for (const key of ["Space", ..."====="]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "Watch" }).click({ timeout: 120_000 });
  await page.locator("[type=range]").waitFor();
  await page.keyboard.press("p");
  const times = await page.evaluate(timeSeeks);
  console.log(
    `seeking: ${percentile(times, 0.5).toFixed(0)} ms at the median, ${percentile(times, 1).toFixed(0)} ms at most`,
  );
}
