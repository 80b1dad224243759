import { expect, test } from "../support/arcade.js";

const choose = (page, group, name) =>
  page.getByRole("group", { name: group }).getByRole("button", { name, exact: true }).click();

test.describe("in Taiwan", () => {
  test.use({ locale: "zh-TW" });

  test("the language follows the browser until it is changed", async ({ arcade, page }) => {
    await arcade.start();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hant");
    await expect(page.locator("h1").getByText("貪食")).toHaveCSS("text-orientation", "upright");
    await arcade.open("#/settings");
    await arcade.button("简体").click();
    await arcade.reload();
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  });
});

test("a key is rebound, a conflict is refused, and a reset undoes it", async ({ arcade }) => {
  await arcade.open("#/settings");
  await arcade.button("Left A").click();
  await arcade.press("p");
  await expect(arcade.alert).toHaveText("P is already a command of the game.");
  await arcade.button("Left A").click();
  await arcade.press("j");
  await arcade.reload();
  await arcade.start("#/snake?mode=classic&pace=step");
  await arcade.press("a", "j");
  expect(await arcade.cell("head")).toEqual([10, 11]);
  await arcade.open("#/settings");
  await arcade.button("Reset").click();
  await expect(arcade.button("Left A")).toBeVisible();
});

test("each game's last mode persists", async ({ arcade }) => {
  await arcade.open("#/pong");
  await arcade.button("Versus").click();
  await arcade.open("#/snake");
  await arcade.reload();
  await arcade.button("Pong").click();
  await expect(arcade.button("Versus")).toHaveAttribute("aria-pressed", "true");
});

test("the slow ball is slower, and has records of its own", async ({ arcade, page }) => {
  await arcade.start("#/breakout?mode=classic");
  await arcade.press("Space");
  await arcade.runUntil("over");
  await arcade.open("#/settings");
  await choose(page, "Slow ball", "On");
  await arcade.start("#/breakout?mode=classic");
  expect(await arcade.number("best")).toBe(0);
  await arcade.press("Space");
  await arcade.run(950);
  expect(await arcade.across(".ball")).toBeCloseTo(0.5 + 0.2 / 1.6, 1);
});

test("a browser without audio or gamepads still plays", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    delete window.AudioContext;
    delete Navigator.prototype.getGamepads;
  });
  await arcade.start("#/snake?seed=3");
  await arcade.eat(1);
  expect(await arcade.number("score")).toBe(1);
});

test("the step pace says where the food is and what is ahead", async ({ arcade, page }) => {
  await arcade.start("#/snake?mode=classic&pace=step");
  await arcade.press("ArrowDown");
  await expect(page.getByRole("status")).toHaveText(
    "Food: Left 7, Down 4. Heading Down: wall in 10. Score 0.",
  );
  await arcade.press("p");
  await expect(page.getByRole("status")).toHaveText("Paused");
});
