// Nothing on a board or under it gets in front of the pause menu.
import { expect, test } from "../support/arcade.js";

/** What lies in front of the panel, at the points of a fine grid over it. */
function thingsInFront(panel) {
  // Things that take no taps must not be drawn in front either.
  const style = document.createElement("style");
  style.textContent = "* { pointer-events: auto !important }";
  document.head.append(style);
  const { left, top, right, bottom } = panel.getBoundingClientRect();
  const found = new Set();
  for (let x = left + 16; x < right - 16; x += 12) {
    for (let y = top + 4; y < bottom - 4; y += 12) {
      const element = document.elementFromPoint(x, y);
      if (!panel.contains(element)) found.add(element?.className);
    }
  }
  style.remove();
  return [...found];
}

async function overlap(one, other) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

const FOGGY_DAILY = "#/snake?mode=daily&day=20513";
const FOGGY_STAGE = "#/snake?mode=journey&stage=25";
const FIRST_STAGE = "#/snake?mode=journey&stage=1";
const FOGGY_MIX = "#/snake?mode=mix&twists=fog,key,gold&seed=1";

for (const [width, height, hasTouch] of [
  [1280, 800, false],
  [390, 664, true],
  [844, 390, true],
]) {
  test.describe(`${width}×${height}`, () => {
    test.use({
      viewport: { width, height },
      hasTouch,
      contextOptions: { reducedMotion: "reduce" },
    });

    test("the menu is in front of fog, and resumes the round", async ({ arcade, page }) => {
      for (const link of [FOGGY_DAILY, FOGGY_STAGE, FOGGY_MIX]) {
        await arcade.start(link);
        await expect(page.locator(".fog")).toBeVisible();
        await arcade.press("p");
        expect(await page.locator(".dialog").evaluate(thingsInFront), link).toEqual([]);
        await arcade.button("Resume")[hasTouch ? "tap" : "click"]();
        await arcade.expectPhase("playing");
      }
    });

    test("a stage's goal is clear of the menu, or makes way for it", async ({ arcade, page }) => {
      for (const link of [FIRST_STAGE, FOGGY_STAGE]) {
        await arcade.start(link);
        await arcade.press("p");
        const goal = page.locator(".briefing");
        const makesWay = height > width && (await page.locator("[data-aside=end]").count()) > 0;
        await expect(goal).toBeVisible({ visible: !makesWay });
        if (!makesWay) expect(await overlap(goal, page.locator(".dialog")), link).toBe(false);
      }
    });
  });
}

test.describe("an upright phone with the pad on", () => {
  test.use({
    viewport: { width: 390, height: 664 },
    hasTouch: true,
    contextOptions: { reducedMotion: "reduce" },
  });

  test("the menu leaves the head in view all the way down a stage", async ({ arcade, page }) => {
    await arcade.open("#/settings");
    await page.getByRole("group", { name: /pad/i }).getByRole("button", { name: "On" }).tap();
    await arcade.start(`${FIRST_STAGE}&pace=step`);
    for (let move = 1; move <= 12; move++) {
      await arcade.steer("R");
      await arcade.press("p");
      expect(await overlap(page.locator(".box.head"), page.locator(".dialog")), `${move}`).toBe(
        false,
      );
      await arcade.press("p");
      await arcade.run(600);
    }
    expect(await arcade.cell("head")).toEqual([16, 1]);
  });
});
