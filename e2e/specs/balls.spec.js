import { expect, test } from "../support/arcade.js";

test("Pong: Start, 3-2-1, and a verdict with the score", async ({ arcade, page }) => {
  await arcade.open("#/pong?seed=1");
  await arcade.button("start").dblclick();
  for (const count of ["3", "2", "1"]) {
    await expect(page.locator(".info")).toHaveText(count);
    await arcade.run(700);
  }
  await arcade.expectPhase("playing");
  await page.mouse.move(0, 0);
  await arcade.runUntil("over");
  await expect(page.locator(".info")).toContainText(/You lose.*Score \d+/);
});

test("Pong: two players hold keys, and a lost focus lets go", async ({ arcade, page }) => {
  await arcade.start("#/pong?mode=versus");
  await page.keyboard.down("a");
  await page.keyboard.down("ArrowRight");
  await arcade.run(250);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await arcade.press("p");
  await arcade.run(1000);
  expect(await arcade.across(".paddle.player")).toBeCloseTo(0.688, 2);
  expect(await arcade.across(".paddle:not(.player)")).toBeCloseTo(0.312, 2);
});

test("Breakout: the paddle sits under the mouse, and a click launches", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/breakout?mode=classic");
  const court = await page.locator(".court").boundingBox();
  await page.mouse.move(court.x + court.width * 0.3, 10);
  expect(await arcade.across(".paddle")).toBeCloseTo(0.3, 2);
  await page.mouse.click(2, 400);
  expect(await arcade.across(".paddle")).toBeCloseTo(0.2, 2);
  await arcade.runUntil("over");
  expect(await arcade.number("score")).toBe((50 - (await page.locator(".brick").count())) * 10);
  expect(await arcade.number("best")).toBeGreaterThan(0);
});

test("a ball in free flight causes no layout", async ({ arcade, page }) => {
  await arcade.start("#/breakout?mode=classic");
  await arcade.press("Space");
  const before = await arcade.across(".ball");
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const layouts = async () => {
    await page.locator(".ball").boundingBox();
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "LayoutCount").value;
  };
  const first = await layouts();
  for (let frame = 0; frame < 30; frame++) {
    await arcade.run(16);
    expect(await layouts()).toBe(first);
  }
  expect(await arcade.across(".ball")).toBeGreaterThan(before + 0.05);
});

test("the arrows choose the game", async ({ arcade }) => {
  await arcade.open();
  await arcade.press("ArrowLeft", "Space");
  await expect(arcade.screen).toHaveAttribute("data-game", "breakout");
  await arcade.expectPhase("playing");
});

test("the pause button works during the countdown", async ({ arcade }) => {
  await arcade.start("#/pong?mode=classic");
  await arcade.button("Pause").click();
  await arcade.expectPhase("paused");
});
