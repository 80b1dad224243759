// The bursts, rings and shards that mark what has happened.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/arcade.js";
import { GAMES } from "../support/modes.js";

const CUES = readFileSync("src/engine/event.rs", "utf8")
  .match(/enum Cue \{(.*?)\}/s)[1]
  .match(/(?<=^ +)\w+(?=,)/gm)
  .map((name) => name.toLowerCase());
const ONLY_HEARD = ["turn", "flip", "push", "gate", "undo", "count", "bounce", "swing", "best"];

/** The cues that start no animation, or none on one of their pseudo-elements that is styled. */
function stillCues(pool, cues) {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const selectors = rules.map((rule) => rule.selectorText ?? "").join();
  const isStill = (cue, beat) => {
    const slot = Object.assign(document.createElement("i"), { className: beat });
    slot.dataset.cue = cue;
    pool.append(slot);
    const moving = slot.getAnimations({ subtree: true }).map(({ effect }) => effect.pseudoElement);
    slot.remove();
    const styled = ["::before", "::after"].filter((part) =>
      selectors.includes(`[data-cue="${cue}"]${part}`),
    );
    return !moving.length || styled.some((part) => !moving.includes(part));
  };
  return cues.filter((cue) => isStill(cue, "odd") || isStill(cue, "even"));
}

for (const game of GAMES) {
  test(`every cue that is not only heard starts an animation in ${game}`, async ({
    arcade,
    page,
  }) => {
    await arcade.start(`#/${game}`);
    expect(await page.locator(".effects").evaluate(stillCues, CUES)).toEqual(ONLY_HEARD);
  });
}

test("no two animations share a name, since the later would replace the earlier", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  const names = await page.evaluate(() =>
    [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules])
      .filter((rule) => rule instanceof CSSKeyframesRule)
      .map((rule) => rule.name),
  );
  expect(names).toContain("reach");
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test("a level that is cleared shows no points of Snake's", async ({ arcade, page }) => {
  await arcade.start("#/breakout?mode=campaign&autopilot=1&seed=1");
  const gold = page.locator("[data-cue=gold]");
  while (!(await gold.count())) await arcade.run(1000);
  expect(await gold.evaluate((slot) => getComputedStyle(slot, "::after").content)).toBe('""');
});

/** How far down the points of a meal have moved at the end of their animation, in pixels. */
function pointsSink(slot) {
  const animations = slot.getAnimations({ subtree: true });
  const float = animations.find(({ effect }) => effect.pseudoElement === "::after");
  float.currentTime = float.effect.getComputedTiming().endTime - 1;
  return new DOMMatrix(getComputedStyle(slot, "::after").transform).f;
}

test("points that are won near the top sink, and others rise", async ({ arcade, page }) => {
  await arcade.start("#/snake?mode=journey&stage=1&pace=step");
  // Paused, so that an animation is still there when the test looks.
  await page.addStyleTag({ content: ".effects i::after { animation-play-state: paused }" });
  await arcade.steer("RRRRR");
  expect(await page.locator("[data-cue=eat]").evaluate(pointsSink)).toBeGreaterThan(0);
  await arcade.start("#/snake?seed=3");
  await arcade.eat(1);
  expect(await page.locator("[data-cue=eat]").evaluate(pointsSink)).toBeLessThan(0);
});
