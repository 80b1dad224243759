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
