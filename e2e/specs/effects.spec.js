// The bursts, rings and shards that mark what has happened.
import { expect, test } from "../support/arcade.js";

/** The cues whose pseudo-elements are styled, and of those the ones that start no animation. */
function tryEachCue(pool) {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const selectors = rules.map((rule) => rule.selectorText ?? "").join();
  const parts = [...selectors.matchAll(/\[data-cue="(\w+)"\](::before|::after)/g)];
  const styled = new Set();
  const still = new Set();
  for (const [, cue, part] of parts) {
    styled.add(cue);
    for (const beat of ["odd", "even"]) {
      const slot = Object.assign(document.createElement("i"), { className: beat });
      slot.dataset.cue = cue;
      pool.append(slot);
      const animations = slot.getAnimations({ subtree: true });
      if (!animations.some(({ effect }) => effect.pseudoElement === part)) still.add(cue + part);
      slot.remove();
    }
  }
  return { styled: [...styled], still: [...still] };
}

for (const game of ["snake", "pong", "breakout"]) {
  test(`every effect that is styled starts an animation in ${game}`, async ({ arcade, page }) => {
    await arcade.start(`#/${game}`);
    const { styled, still } = await page.locator(".effects").evaluate(tryEachCue);
    expect(styled).toEqual(expect.arrayContaining(["eat", "gold", "blast", "miss", "win"]));
    expect(still).toEqual([]);
  });
}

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
