import { expect, test } from "../support/arcade.js";
import { stroke } from "../support/fingers.js";

const COUNTDOWN = 3 * 700;
const MOVE = 150;

const wins = (page) =>
  page.locator("[data-wins]").evaluateAll((all) => all.map((each) => Number(each.dataset.wins)));

/** In each bout both turn, one to the open board and the other into the wall that is near. */
async function playMatch(arcade, page, turnBoth, winners) {
  const tally = [0, 0];
  for (const winner of winners) {
    await arcade.expectPhase("countdown");
    await arcade.run(COUNTDOWN);
    await turnBoth(winner === 0 ? "up" : "down");
    await arcade.run(4 * MOVE + 60);
    tally[winner] += 1;
    expect(await wins(page)).toEqual(tally);
    if (tally[winner] === 3) break;
    await expect(page.locator(".banner")).toHaveText(`Player ${winner + 1} wins`);
    while (await page.locator(".banner").count()) await arcade.run(20);
  }
  await arcade.expectPhase("over");
}

test("two players finish a match on one keyboard, and its replay ends the same", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?mode=arena&players=2&seed=1");
  await expect(page.locator(".name-tag")).toHaveText(["Arrow keys", "W A S D"]);
  const keys = { up: ["ArrowUp", "w"], down: ["ArrowDown", "s"] };
  await playMatch(arcade, page, (way) => arcade.press(...keys[way]), [0, 1, 1, 0, 1]);
  await expect(page.locator(".dialog")).toContainText(/Player 2 wins.*2–3.*sets no record/);
  await arcade.run(600);
  expect(await arcade.shared("Share")).toMatch(/^Player 2 wins, 2–3, in Tricade's Snake · Arena/);

  const link = await page.locator("[data-share-link]").inputValue();
  await arcade.open(`#${link.split("#")[1]}`);
  await page.getByRole("slider").press("End");
  expect(await wins(page)).toEqual([2, 3]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("two players finish a match with half of the screen each", async ({ arcade, page }) => {
    await arcade.open("#/snake?mode=arena&players=2&seed=1");
    await arcade.button("Tap to start").tap();
    await expect(page.locator(".name-tag")).toHaveText(["Lower half", "Upper half"]);
    const swipe = (y, way) => [0, 20, 40].map((by) => [200, way === "up" ? y - by : y + by]);
    const turnBoth = (way) => stroke(page, swipe(700, way), swipe(100, way));
    await playMatch(arcade, page, turnBoth, [0, 1, 0, 0]);
    await expect(page.locator(".dialog h2")).toHaveText("Player 1 wins");
  });
});

test("a match against rivals comes back after a reload, and goes on to its end", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?mode=arena&rivals=3&opponent=easy&size=small&seed=5");
  await expect(page.locator(".name-tag")).toHaveText(["You", "Dotty", "Bandit", "Zip"]);
  await arcade.run(COUNTDOWN + 5 * MOVE);
  const cells = () => page.locator(".grid").innerHTML();
  const before = await cells();
  await arcade.reload();
  await arcade.expectPhase("paused");
  expect(await cells()).toBe(before);
  await arcade.press("Space");
  await arcade.runUntil("over");
  await expect(page.locator(".info")).toHaveAttribute("data-outcome", "lost");
  expect(Math.max(...(await wins(page)))).toBe(3);
});

test("the title's rivals have faces and habits, and a death is called out", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake");
  await arcade.button("Arena").click();
  await arcade.button("to start").click();
  await expect(page.locator(".name-tag")).toHaveText(["You", "Dottyzigzags", "Banditstalks"]);
  await expect(page.locator(".skull use[href^='#gear-']")).toHaveCount(2);
  await arcade.press("ArrowDown");
  await arcade.run(COUNTDOWN + 5 * MOVE);
  await expect(page.locator(".call-out")).toHaveText("You hit the wall");
  await expect(page.locator("[aria-live]").first()).toContainText("You hit the wall");
});

test("the options offer the Master, which takes the match from a player who never turns", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake?mode=arena&rivals=1&seed=1");
  await arcade.button("Options").click();
  await arcade.button("Master").click();
  await expect(page).toHaveURL(/opponent=master/);
  await arcade.button("to start").click();
  await arcade.runUntil("over", 2000);
  await expect(page.locator(".dialog h2")).toHaveText("Dotty wins");
});
