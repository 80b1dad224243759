// The main thread's longest task while a link or a file opens, up to the limits of docs/formats.md.
import { readFileSync } from "node:fs";
import { backupOf, breakoutCode, crowdCode, storedReplay } from "../support/formats.js";

let seed = 1;
const random = (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;
const still = (steps) => breakoutCode(Array(steps).fill(0));
const shaky = (steps) => breakoutCode(Array.from({ length: steps }, () => random(7) - 3));

/** About this many characters of dailies' replays. */
function dailies(characters) {
  const days = Array.from({ length: Math.round(characters / 4000) }, (_, place) => 19_000 + place);
  const item = (day) => [
    `tricade.v2.replay.daily/${day}/breakout?mode=classic`,
    storedReplay(day, shaky(6300)),
  ];
  return backupOf(Object.fromEntries(days.map(item)));
}

const levels = readFileSync("assets/campaign-2.txt", "utf8");
const inputs = {
  "a link: 3,000 steps among 800 fleeing foods": () => ({ link: crowdCode(3000) }),
  "a link: 30,000 of those": () => ({ link: crowdCode(30_000) }),
  "a link: 400,000 steps": () => ({ link: still(400_000) }),
  "a link: 4,000,000 steps": () => ({ link: still(4_000_000) }),
  "a replay file: an hour with a mouse": () => ({ file: shaky(360_000) }),
  "a replay file: 4,000,000 steps with a mouse": () => ({ file: shaky(4_000_000) }),
  "a level file: 2 MB": () => ({ file: levels.repeat(2_000_000 / levels.length) }),
  "a backup: a full store": () => ({ file: dailies(5_000_000) }),
  "a backup: 16 MB": () => ({ file: dailies(11_000_000) }),
};
export const cases = Object.keys(inputs);

export default async function ({ open }, name) {
  const { link, file } = inputs[name]();
  const { page } = await open("#/snake");
  for (const name of ["More", "Records"]) await page.getByRole("button", { name }).click();
  await page.evaluate(
    ([link, file]) => {
      const dataTransfer = new DataTransfer();
      if (file) dataTransfer.items.add(new File([file], "file"));
      window.tasks = [0];
      // From a timer, so that making the file is not counted.
      setTimeout(() => {
        new PerformanceObserver((list) =>
          window.tasks.push(...list.getEntries().map(({ duration }) => duration)),
        ).observe({ type: "longtask" });
        window.start = performance.now();
        if (link) location.hash = `#/replay/${link}`;
        else dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }, 300);
    },
    [link, file],
  );
  const isOpen = () =>
    document.querySelector("[type=range], [data-level-count], .notice-bar") &&
    performance.now() - window.start;
  const time = await (await page.waitForFunction(isOpen, null, { timeout: 120_000 })).jsonValue();
  await page.waitForTimeout(300);
  const longest = Math.round(await page.evaluate(() => Math.max(...window.tasks)));
  const notice = await page.locator(".notice-bar").allTextContents();
  console.log(
    `${name}: ${Math.round(time)} ms, the longest task ${longest || "under 50"} ms`,
    ...notice,
  );
}
