// The main-thread time of each save during play, in a round that is already long.
import { breakoutCode, unfinishedRound } from "../support/formats.js";
import { percentile } from "./statistics.js";

const SECONDS = 42;

// A save runs from its first use of storage until Yew has rendered what it changed.
function timeSaves() {
  window.saves = [];
  let start;
  for (const name of ["getItem", "setItem"]) {
    const original = Storage.prototype[name];
    Storage.prototype[name] = function (...values) {
      if (start === undefined) {
        start = performance.now();
        queueMicrotask(() => {
          window.saves.push(performance.now() - start);
          start = undefined;
        });
      }
      return original.apply(this, values);
    };
  }
}

const hand = (step) => Math.round(4 * Math.sin(step / 17) + 2 * Math.sin(step ** 2));

export default async function ({ open }) {
  for (const minutes of [10, 100]) {
    const moves = Array.from({ length: minutes * 6000 }, (_, step) => hand(step));
    const { page } = await open("#/breakout?mode=classic", (page) =>
      page.addInitScript(
        (round) => localStorage.setItem("tricade.round.breakout", round),
        unfinishedRound(breakoutCode(moves)),
      ),
    );
    await page.locator("[data-phase=paused]").waitFor();
    await page.keyboard.press("p");
    await page.evaluate(timeSaves);
    for (let step = 0, end = Date.now() + SECONDS * 1000; Date.now() < end; step++) {
      await page.mouse.move(640 + 40 * hand(step), 600);
    }
    const saves = await page.evaluate(() => window.saves);
    const share = saves.reduce((sum, time) => sum + time) / (SECONDS * 10);
    console.log(
      `${minutes} minutes in: ${saves.length} saves, ${percentile(saves, 0.5).toFixed(1)} ms at the median, ` +
        `${percentile(saves, 1).toFixed(1)} ms at most, ${share.toFixed(3)}% of the time`,
    );
    await page.close();
  }
}
