import { expect, test } from "../support/arcade.js";
import { A, B, DOWN, RIGHT, SHOULDER, START, UP, Y, plugIn, push } from "../support/gamepad.js";

test.beforeEach(({ page }) => plugIn(page));

test("a pad works the title, steers, pauses, and pauses when unplugged", async ({
  arcade,
  page,
}) => {
  await arcade.open();
  await push(arcade, DOWN, RIGHT, A);
  await expect(page.locator(".box")).toHaveCount(22 * 22);
  await page.evaluate(() => (window.pad.axes = [-0.9, 0.2]));
  await arcade.run(200);
  expect(await arcade.cell("head")).toEqual([10, 11]);
  await push(arcade, START);
  await arcade.expectPhase("paused");
  await push(arcade, A);
  await arcade.expectPhase("playing");
  await page.evaluate(() => {
    window.pad = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  await arcade.expectPhase("paused");
});

test("the title and the serve name the pad's button", async ({ arcade, page }) => {
  await arcade.open("#/breakout");
  await expect(page.locator(".start kbd")).toHaveText("[A]");
  await push(arcade, A);
  await expect(page.locator(".caption")).toContainText("Press A to launch");
});

test("a pad works the settings", async ({ arcade, page }) => {
  await arcade.open("#/settings");
  await push(arcade, DOWN, DOWN, DOWN, DOWN, UP, RIGHT);
  await expect(page.locator("html")).toHaveAttribute("data-theme", "contrast");
  await push(arcade, B);
  await arcade.expectPhase("title");
});

test("a pad draws a level, tests it, and comes back", async ({ arcade, page }) => {
  await arcade.open("#/edit/snake");
  await push(arcade, A, RIGHT, A, SHOULDER, SHOULDER, DOWN, A, Y);
  await expect(page.locator(".box.wall")).toHaveCount(2);
  expect(await arcade.cell("food")).toEqual([11, 5]);
  await push(arcade, Y, B, DOWN, A);
  await expect(page.locator("[data-x] .fruit")).toHaveCount(0);
});

test("with one pad, the second player of a match is shown their keys", async ({ arcade, page }) => {
  await arcade.start("#/snake?mode=arena&players=2");
  await expect(page.locator(".name-tag")).toHaveText(["Gamepad 1", "W A S D"]);
});
