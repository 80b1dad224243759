// What is held down counts, and what is not does not.
import { expect, test } from "../support/arcade.js";

async function paddleMoves(arcade, selector = ".paddle.player") {
  const before = await arcade.across(selector);
  await arcade.run(100);
  return Math.abs((await arcade.across(selector)) - before) > 0.01;
}

test("a key that is held steers after a restart or a pause", async ({ arcade, page }) => {
  await arcade.start("#/breakout?mode=classic");
  await page.keyboard.down("ArrowLeft");
  expect(await paddleMoves(arcade)).toBe(true);
  await arcade.press("r");
  expect(await paddleMoves(arcade)).toBe(true);
  await arcade.press("p");
  await page.keyboard.up("ArrowLeft");
  await page.keyboard.down("d");
  await arcade.press("p");
  await arcade.run(500);
  expect(await paddleMoves(arcade)).toBe(true);
  await arcade.press("p");
  await page.keyboard.up("d");
  await arcade.press("p");
  await arcade.run(500);
  expect(await paddleMoves(arcade)).toBe(false);
});

test("a key that is let go in another window is not held", async ({ arcade, page }) => {
  await arcade.start("#/breakout?mode=classic");
  await page.keyboard.down("ArrowLeft");
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await arcade.press("p");
  await arcade.run(500);
  expect(await paddleMoves(arcade)).toBe(false);
});

test("no context menu opens over a live board", async ({ arcade, page }) => {
  const opens = () =>
    page.evaluate(() => dispatchEvent(new MouseEvent("contextmenu", { cancelable: true })));
  await arcade.start("#/breakout?mode=classic");
  expect(await opens()).toBe(false);
  await arcade.press("p");
  expect(await opens()).toBe(true);
});

test("a drag of the mouse turns the snake, and a plain move does not", async ({ arcade, page }) => {
  await arcade.start("#/snake?pace=step");
  await page.mouse.move(600, 300);
  await page.mouse.move(600, 400);
  expect(await arcade.cell("head")).toEqual([8, 6]);
  await page.mouse.down();
  await page.mouse.move(600, 350);
  expect(await arcade.cell("head")).toEqual([8, 5]);
});

test("in Versus the mouse moves a paddle only with its button down", async ({ arcade, page }) => {
  await arcade.start("#/pong?mode=versus");
  await page.mouse.move(400, 600);
  expect(await arcade.across(".paddle.player")).toBeCloseTo(0.5);
  await page.mouse.down();
  await page.mouse.move(500, 600);
  expect(await arcade.across(".paddle.player")).toBeGreaterThan(0.6);
});

test("a first key towards the neck is ignored", async ({ arcade }) => {
  await arcade.start("#/snake?length=224");
  await arcade.press("ArrowRight");
  await arcade.run(250);
  expect(await arcade.cell("head")).toEqual([0, 8]);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  async function hand(page) {
    const devtools = await page.context().newCDPSession(page);
    const send = (type, ...touchPoints) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const over = async (button) => {
      const { x, y, width, height } = await button.boundingBox();
      return { id: 1, x: x + width / 2, y: y + height / 2 };
    };
    return { send, over };
  }

  test("buttons work beside a thumb, and the thumb steers on", async ({ arcade, page }) => {
    await arcade.start("#/breakout?mode=classic");
    const { send, over } = await hand(page);
    const thumb = { id: 0, x: 60, y: 700 };
    await send("touchStart", thumb);
    for (const [name, phase] of [
      ["Pause", "paused"],
      ["Resume", "playing"],
    ]) {
      const finger = await over(arcade.button(name));
      await send("touchStart", thumb, finger);
      await send("touchEnd", finger);
      await arcade.expectPhase(phase);
    }
    await arcade.run(500);
    await send("touchMove", { ...thumb, x: 120 });
    await expect.poll(() => arcade.across(".paddle")).toBeGreaterThan(0.6);
    await expect(page.getByText("tap to launch")).toBeVisible();
  });

  test("a drag that begins on a button steers, and does not press it", async ({ arcade, page }) => {
    await arcade.start("#/breakout?mode=classic");
    const { send, over } = await hand(page);
    const finger = await over(arcade.button("Pause"));
    await send("touchStart", finger);
    for (const by of [30, 60]) await send("touchMove", { ...finger, x: finger.x - by });
    await send("touchEnd");
    await expect.poll(() => arcade.across(".paddle")).toBeLessThan(0.4);
    await arcade.expectPhase("playing");
  });

  test("turning the phone pauses", async ({ arcade, page }) => {
    await arcade.start("#/snake");
    await page.setViewportSize({ width: 844, height: 390 });
    await arcade.expectPhase("paused");
  });
});
