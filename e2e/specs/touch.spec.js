import { expect, test } from "../support/arcade.js";
import { stroke } from "../support/fingers.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

test("the board turns to fill a phone, and one stroke makes two turns", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake?seed=1");
  await arcade.button("Tap to start").tap();
  const head = () => page.locator(".head").boundingBox();
  const start = await head();
  expect(start.width).toBeGreaterThanOrEqual(20);

  await stroke(page, [
    [200, 400],
    [230, 400],
    [260, 400],
    [260, 370],
    [260, 340],
  ]);
  await arcade.run(250);
  expect(await head()).toMatchObject({ x: start.x + start.width, y: start.y });
  await arcade.run(250);
  expect(await head()).toMatchObject({ x: start.x + start.width, y: start.y - start.height });
});

test("a downward swipe beside the board steers, and does not scroll", async ({ arcade, page }) => {
  await arcade.start("#/snake?mode=classic&pace=step");
  await stroke(page, [
    [200, 20],
    [200, 60],
    [200, 160],
  ]);
  await expect(page.locator(".head")).toHaveAttribute("data-y", "12");
  await expect(arcade.screen).toHaveCSS("touch-action", "none");
});

test("a drag anywhere moves the paddle from where it is, and a tap launches", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/breakout?mode=classic");
  const { width } = await page.locator(".court").boundingBox();
  await stroke(page, [
    [40, 700],
    [70, 700],
    [100, 700],
  ]);
  expect(await arcade.across(".paddle")).toBeCloseTo(0.5 + 60 / width, 2);
  await expect(page.getByText("tap to launch")).toBeVisible();
  await page.touchscreen.tap(200, 700);
  await arcade.run(50);
  await expect(page.getByText("tap to launch")).toBeHidden();
  await arcade.button("Pause").tap();
  await arcade.expectPhase("paused");
});

test("versus takes a thumb each", async ({ arcade, page }) => {
  await arcade.start("#/pong?mode=versus");
  await stroke(
    page,
    [
      [200, 100],
      [160, 100],
      [120, 100],
    ],
    [
      [200, 700],
      [240, 700],
      [280, 700],
    ],
  );
  expect(await arcade.across(".paddle:not(.player)")).toBeLessThan(0.3);
  expect(await arcade.across(".paddle.player")).toBeGreaterThan(0.7);
});

test("the on-screen pad steers", async ({ arcade, page }) => {
  await arcade.open("#/settings");
  await page
    .getByRole("group", { name: "On-screen pad" })
    .getByRole("button", { name: "On" })
    .tap();
  await arcade.start("#/snake?mode=classic&pace=step");
  await arcade.button("Left").tap();
  expect(await arcade.cell("head")).toEqual([10, 11]);
});
