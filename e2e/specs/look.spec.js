// The gliding snake, the title, the courts and the effects.
import { expect, test } from "../support/arcade.js";

const HEAD = "[data-sprite=head]";
const STABLE =
  ".row, .box, .snake, .head, .food, .glow, .wall, .court, .ball, .paddle, .brick, [data-sprite]";

/** Where the head's sprite is at each share of its glide, in cells from the head's own cell. */
function glide(page, shares) {
  return page.locator(HEAD).evaluate((sprite, shares) => {
    const [animation] = sprite.getAnimations();
    const cell = document.querySelector(".box.head").getBoundingClientRect();
    return shares.map((share) => {
      animation.currentTime =
        share * parseFloat(getComputedStyle(sprite).getPropertyValue("--glide"));
      const { x, y } = sprite.getBoundingClientRect();
      return [x - cell.x, y - cell.y].map((by) => Math.round((by / cell.width) * 10) / 10 + 0);
    });
  }, shares);
}

test("the head glides into its cell, also across an edge and on a turned board", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?seed=3");
  await arcade.run(250);
  const fromTheLeft = [
    [-1, 0],
    [-0.5, 0],
    [0, 0],
  ];
  expect(await glide(page, [0, 0.5, 1])).toEqual(fromTheLeft);
  await arcade.run(19 * 250);
  expect(await arcade.cell("head")).toEqual([0, 6]);
  expect(await glide(page, [0, 0.5, 1])).toEqual(fromTheLeft);
  await expect(page.locator(".skull")).toHaveCount(2);
  await page.setViewportSize({ width: 390, height: 844 });
  await arcade.expectPhase("paused");
  expect(await glide(page, [0, 0.5, 1])).toEqual(fromTheLeft.map(([x, y]) => [y, x]));
});

test("a slow render never shows the head at the end of its move first", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?seed=3");
  await arcade.run(500);
  await page.locator(HEAD).evaluate((sprite) => {
    // Yew takes every chance to yield when each look at the clock finds it late.
    let now = Date.now();
    Date.now = () => (now += 20);
    const [animation] = sprite.getAnimations();
    animation.finish();
    const note = () => (window.stateOnceMoved ??= animation.playState);
    new MutationObserver(note).observe(sprite.parentElement, { attributes: true });
  });
  await arcade.run(260);
  expect(await page.evaluate(() => window.stateOnceMoved)).toBe("running");
});

test("a pause stops the glide, and its panel leaves the head in view", async ({ arcade, page }) => {
  await arcade.start("#/snake?seed=3");
  for (let move = 0; move < 9; move++) {
    await arcade.run(750 + 500 * Math.sign(move));
    await arcade.press("p");
    await expect(page.locator(HEAD)).toHaveCSS("animation-play-state", "paused");
    const [head, panel] = [
      await page.locator(".box.head").boundingBox(),
      await page.locator(".dialog").boundingBox(),
    ];
    expect(head.x > panel.x + panel.width || head.x + head.width < panel.x).toBe(true);
    await arcade.press("p");
  }
});

test("with reduced motion the snake steps and the title stands still", async ({ arcade, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await arcade.open("#/snake?seed=3");
  await arcade.run(200);
  const backdrop = await page.locator(".backdrop .scene").innerHTML();
  await arcade.run(1000);
  expect(await page.locator(".backdrop .scene").innerHTML()).toBe(backdrop);
  await arcade.press("Space");
  await arcade.eat(1);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  expect(await page.locator(HEAD).boundingBox()).toEqual(
    await page.locator(".box.head").boundingBox(),
  );
});

test("the eyes turn before the move, and the hint goes with it", async ({ arcade, page }) => {
  await arcade.start("#/snake?seed=3");
  await arcade.press("ArrowUp");
  await expect(page.locator(`${HEAD} .face`)).toHaveCSS("rotate", "-90deg");
  await expect(page.getByText("Steer with the arrows or W A S D")).toBeVisible();
  await arcade.run(250);
  await expect(page.getByText("Steer with")).toHaveCount(0);
});

test("Settings opens from a pause, and Back returns to the round", async ({ arcade, page }) => {
  await arcade.start("#/snake?seed=3");
  await arcade.run(500);
  await arcade.press("p");
  for (const back of [() => arcade.button("Back").click(), () => page.goBack()]) {
    await arcade.button("Settings").click();
    await arcade.button("High contrast").click();
    await back();
    await arcade.expectPhase("paused");
    expect(await arcade.cell("head")).toEqual([10, 6]);
  }
});

for (const game of ["snake", "pong", "breakout"]) {
  test(`${game} plays itself behind its title, and rests in a hidden tab`, async ({
    arcade,
    page,
  }) => {
    await arcade.open(`#/${game}`);
    expect(await arcade.backdropMoves()).toBe(true);
    await expect(page.locator(STABLE)).toHaveCount(0);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    expect(await arcade.backdropMoves()).toBe(false);
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });
}

test("a card shows its mode's best, and Daily its streak", async ({ arcade, page }) => {
  await arcade.start("#/snake?seed=3");
  await arcade.eat(2);
  await arcade.open("#/snake?mode=classic");
  await expect(page.locator(".mode-cards button").first()).toHaveText("WrapBest 2");
  await arcade.open("#/breakout");
  await arcade.playDaily("Breakout");
  await arcade.press("Space");
  await arcade.run(3000);
  await page.goBack();
  await arcade.button("Back").click();
  await expect(arcade.button("Daily 1-day streak")).toBeVisible();
  await arcade.playDaily("Breakout");
  await arcade.expectPhase("paused");
  expect(await arcade.number("score")).toBeGreaterThan(0);
});

test("effects come from a fixed pool, and shards have their brick's colour", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/breakout?mode=campaign&autopilot=1&seed=1");
  const pool = await page.locator(".effects > *").elementHandles();
  await arcade.run(20_000);
  await expect(page.locator(".effects > *")).toHaveCount(pool.length);
  for (const slot of pool) expect(await slot.evaluate((slot) => slot.isConnected)).toBe(true);
  await expect(page.locator("[data-cue=break]").first()).toHaveClass(/tint-/);
});

test("a fruit stays a fruit while it is swallowed", async ({ arcade, page }) => {
  await arcade.start("#/snake?mode=classic&seed=1");
  await arcade.eat(1, () => 200);
  await expect(page.locator(".eaten")).toHaveClass(/fruit/);
});

test("Versus has two colours, each player's keys and the rally's length", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/pong?mode=versus");
  await expect(page.locator(".keys.top")).toHaveText("A D");
  await expect(page.locator(".keys:not(.top) .icon")).toHaveCount(2);
  const colours = await page
    .locator(".paddle")
    .evaluateAll((paddles) =>
      paddles.map((paddle) => getComputedStyle(paddle, "::before").backgroundColor),
    );
  expect(colours[0]).not.toBe(colours[1]);
  await arcade.start("#/pong?mode=match&autopilot=1&seed=1");
  await arcade.run(8000);
  await expect(page.getByText(/Rally \d/)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("the court takes the whole width, and the ball is 10 px", async ({ arcade, page }) => {
    await arcade.start("#/breakout?mode=campaign");
    expect((await page.locator(".court").boundingBox()).width).toBeCloseTo(390, 0);
    expect((await page.locator(".ball").boundingBox()).width).toBeGreaterThan(9.99);
  });

  test("a meal vibrates, unless muted", async ({ arcade, page }) => {
    await page.addInitScript(() => {
      window.pulses = 0;
      Navigator.prototype.vibrate = () => ++window.pulses > 0;
    });
    await arcade.start("#/snake?mode=classic&seed=1");
    await arcade.eat(1, () => 200);
    await arcade.press("m");
    await arcade.eat(2, () => 200);
    expect(await page.evaluate(() => window.pulses)).toBe(1);
  });
});
