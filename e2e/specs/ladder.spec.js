import { expect, test } from "../support/arcade.js";
import { stroke } from "../support/fingers.js";
import { A, plugIn, push } from "../support/gamepad.js";
import { NEAR, awardsUpTo, ballFrom, winMatch } from "../support/ladder.js";

const [BOTTOM, TOP] = [".paddle.player", ".paddle:not(.player)"];
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

/** Keeps a paddle under the ball with `steer`, which is given the pixels to go, until the ball is about to meet it. */
async function meetBall(arcade, paddle, steer) {
  for (let last = -Infinity; ;) {
    const { gap, aside } = await ballFrom(arcade.page, paddle);
    if (gap < NEAR && gap < last) return;
    await steer(aside);
    await arcade.run(gap > 0.15 ? 100 : 20);
    last = gap;
  }
}

/** Holds one of two keys. */
function keysFor(page, [left, right]) {
  return async (pixels) => {
    await page.keyboard[pixels < -25 ? "down" : "up"](left);
    await page.keyboard[pixels > 25 ? "down" : "up"](right);
  };
}

const thumbAt = (page, y) => async (pixels) => {
  // A shorter stroke would be a tap.
  if (Math.abs(pixels) > 16)
    await stroke(page, [
      [195, y],
      [195 + pixels, y],
    ]);
};

async function expectSmash(arcade, side) {
  await arcade.run(160);
  await expect(arcade.page.locator(`.call.${side}`)).toHaveText("Smash!");
  await expect(arcade.page.locator(".ball.smashed")).toHaveCount(1);
}

test("a first visit climbs from Pip to Moss, and the ladder keeps the stars", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/pong");
  await expect(page.locator(".lesson")).toContainText("Space or click");
  await winMatch(arcade);
  await expect(page.locator(".dialog h2")).toHaveText("You beat Pip");
  const stars = await page.locator(".info").getAttribute("data-stars");
  await arcade.press("Space");
  await expect(page.locator(".court")).toHaveAttribute("data-rung", "2");

  await arcade.follow(`${arcade.site.url}#/ladder`);
  await expect(page.locator(".rung button:enabled")).toHaveText([/2 · Moss/, /1 · Pip/]);
  await expect(arcade.button("Moss")).toBeFocused();
  await expect(arcade.button("Pip").getByRole("img")).toHaveAccessibleName(`${stars} of 3 stars`);
  await arcade.press("ArrowDown", "Space");
  await expect(page.locator(".court")).toHaveAttribute("data-rung", "1");
});

test("a loss tells how to win, and a link with no rung is the first that is unbeaten", async ({
  arcade,
  page,
}) => {
  await arcade.withProfile({ awards: awardsUpTo(5) });
  await arcade.start("#/pong?mode=ladder&seed=1");
  await arcade.runUntil("over", 3000);
  await expect(page.locator(".dialog")).toContainText(/Tusk wins.*Smash it back/);
  await expect(page.locator(".info")).toHaveAttribute("data-stars", "0");
});

test("winning the top rung is the ending", async ({ arcade, page }) => {
  await arcade.withProfile({ awards: awardsUpTo(7) });
  await arcade.start("#/pong?mode=ladder&seed=1");
  await winMatch(arcade);
  await expect(page.locator(".dialog h2")).toHaveText("Champion!");
  await expect(page.locator(".ending .fan")).toHaveCount(8);
  await arcade.press("Space");
  await expect(page.locator(".ladder .ending")).toContainText(/Stars \d+\/24/);
});

test("a mistimed press says so, and the match comes back from a reload as it was", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/pong?mode=ladder&rung=6&seed=1");
  await arcade.run(2150);
  await arcade.press("ArrowUp");
  await arcade.run(200);
  await arcade.press("p");
  await expect(page.locator(".call.near")).toHaveText("Too early");
  const before = await page.locator(".sprites").innerHTML();
  await arcade.reload();
  await arcade.expectPhase("paused");
  await expect(page.locator(".call.near")).toHaveText("Too early");
  expect(await page.locator(".sprites").innerHTML()).toBe(before);
});

test("a gamepad's A smashes", async ({ arcade, page }) => {
  await plugIn(page);
  await arcade.start("#/pong?mode=ladder&rung=1&seed=1");
  await expect(page.locator(".lesson")).toContainText("Press A");
  await meetBall(arcade, BOTTOM, keysFor(page, ["ArrowLeft", "ArrowRight"]));
  await push(arcade, A);
  await expectSmash(arcade, "near");
});

test("two players smash and spin on one keyboard", async ({ arcade, page }) => {
  await arcade.start("#/pong?mode=versus&smash=1&seed=4");
  const [arrows, letters] = [keysFor(page, ["ArrowLeft", "ArrowRight"]), keysFor(page, ["a", "d"])];
  await meetBall(arcade, BOTTOM, arrows);
  await arrows(0);
  await arcade.press("ArrowUp");
  await expectSmash(arcade, "near");
  await meetBall(arcade, TOP, letters);
  await letters(0);
  await arcade.press("w");
  await expectSmash(arcade, "far");
  await meetBall(arcade, BOTTOM, arrows);
  await arrows((await ballFrom(page, BOTTOM)).aside < 0 ? -99 : 99);
  await arcade.run(120);
  await expect(page.locator(".trail.spun")).toHaveCount(1);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one thumb learns the smash on the first rung, and is then told of the spin", async ({
    arcade,
    page,
  }) => {
    await arcade.start("#/pong?mode=ladder&rung=1&seed=1");
    for (let smashes = 0; smashes < 2; smashes++) {
      await expect(page.locator(".lesson")).toContainText("Flick up");
      await meetBall(arcade, BOTTOM, thumbAt(page, 560));
      await expect(page.locator(".timing-ring.tight")).toHaveCount(1);
      await stroke(page, [
        [195, 560],
        [195, 530],
      ]);
      await expectSmash(arcade, "near");
    }
    await expect(page.locator(".lesson")).toContainText("curve");
  });

  test("two thumbs smash and spin, each in its own half", async ({ arcade, page }) => {
    await arcade.start("#/pong?mode=versus&smash=1&seed=4");
    await meetBall(arcade, BOTTOM, thumbAt(page, 560));
    await page.touchscreen.tap(195, 560);
    await expectSmash(arcade, "near");
    await meetBall(arcade, TOP, thumbAt(page, 80));
    await stroke(page, [
      [195, 80],
      [195, 110],
    ]);
    await expectSmash(arcade, "far");
    await meetBall(arcade, BOTTOM, thumbAt(page, 560));
    while (!(await page.locator(".call.near, .trail.spun, .ball:not(.smashed)").count())) {
      await thumbAt(page, 560)((await ballFrom(page, BOTTOM)).aside < 0 ? -17 : 17);
      await arcade.run(32);
    }
    await expect(page.locator(".trail.spun")).toHaveCount(1);
  });
});
