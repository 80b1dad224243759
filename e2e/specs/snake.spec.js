import { expect, test } from "../support/arcade.js";

test("a round from the title to a reload", async ({ arcade, page }) => {
  await arcade.start("#/snake?seed=3");
  await arcade.run(20 * 250);
  expect(await arcade.cell("head")).toEqual([0, 6]);

  await arcade.eat(5);
  const before = await arcade.cell("head");
  await arcade.run(200);
  expect(await arcade.cell("head")).not.toEqual(before);

  for (const key of ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"]) {
    await arcade.press(key);
    await arcade.run(200);
  }
  await arcade.expectPhase("over");
  await expect(page.locator(".info[data-outcome=lost]")).toContainText("New best");
  await expect(page.locator(".box.fatal")).toHaveCount(1);

  await arcade.press("y");
  expect([await arcade.number("score"), await arcade.number("best")]).toEqual([0, 5]);
  await arcade.reload();
  expect(await arcade.number("best")).toBe(5);
});

test("a best is kept by a reload in mid-round", async ({ arcade }) => {
  await arcade.start("#/snake?seed=3");
  await arcade.eat(1);
  await arcade.reload();
  expect(await arcade.number("best")).toBe(1);
});

test("game over ignores Space for half a second", async ({ arcade }) => {
  await arcade.start("#/snake?mode=classic");
  await arcade.run(11 * 200 + 60);
  await arcade.press("Space");
  await arcade.expectPhase("over");
  await arcade.run(500);
  await expect(arcade.button("Play again")).toBeFocused();
  await arcade.press("Space");
  await arcade.expectPhase("playing");
  await arcade.runUntil("over");
  await arcade.press("n");
  await arcade.expectPhase("title");
});

test("the arrows choose a mode, and Space still starts", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.press("ArrowDown", "ArrowRight");
  await expect(page).toHaveURL(/mode=classic/);
  await arcade.press("Space");
  await expect(page.locator(".box")).toHaveCount(22 * 22);
});

test("the title runs up the edge as real text", async ({ arcade, page }) => {
  await arcade.start();
  await expect(page.locator("h1").getByText("SNA")).toHaveCSS("writing-mode", "vertical-rl");
});

test("Watch fills the board at 100×, and sets no record", async ({ arcade, page }) => {
  await arcade.open("#/snake?size=small");
  await arcade.watch();
  await arcade.press(..."=====");
  await expect(page.locator(".playback-bar")).toContainText("100×");
  await arcade.runUntil("over");
  await expect(page.locator(".info")).toHaveAttribute("data-outcome", "won");
  expect([await arcade.number("score"), await arcade.number("best")]).toEqual([77, 0]);
});

test("an arrow key takes over from the autopilot", async ({ arcade, page }) => {
  await arcade.start("#/snake?mode=maze&autopilot=1");
  await arcade.press("ArrowUp");
  await arcade.runUntil("over");
  await expect(page.locator(".wall.fatal")).toHaveCount(1);
  await expect(page.locator(".info")).toContainText("sets no record");
});
