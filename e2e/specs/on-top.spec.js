// In every mode, phase and panel, what is on top can be seen and pressed.
import { expect, test } from "../support/arcade.js";
import { GAMES, linksOf } from "../support/modes.js";
import { overlaps } from "../support/overlaps.js";
import { screens } from "../support/screens.js";

const phaseOf = (arcade) => arcade.screen.getAttribute("data-phase");

async function turnOnPadAndClock(arcade) {
  await arcade.open("#/settings");
  for (const name of [/pad/, /clock/]) {
    await arcade.page.getByRole("group", { name }).getByRole("button", { name: "On" }).click();
  }
}

/** Circles on the spot, which ends a round of any game. */
async function blunder(arcade, stride) {
  const keys = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];
  for (let turn = 0; (await phaseOf(arcade)) !== "over"; turn++) {
    await arcade.press(keys[turn % 4]);
    await arcade.run(stride);
  }
  await arcade.run(500);
}

for (const [device, hasTouch, sizes] of [
  ["a desktop", false, [[1280, 800]]],
  [
    "a phone",
    true,
    [
      [390, 664],
      [844, 390],
    ],
  ],
]) {
  test.describe(device, () => {
    const viewports = sizes.map(([width, height]) => ({ width, height }));
    test.use({ viewport: viewports[0], hasTouch, contextOptions: { reducedMotion: "reduce" } });

    async function check(arcade, what) {
      const { page } = arcade;
      const isLive = () => page.locator("[data-phase=playing], [data-phase=countdown]").count();
      const wasLive = await isLive();
      // The size that is set already comes first, which saves a turn.
      const present = page.viewportSize();
      for (const viewport of [
        present,
        ...viewports.filter(({ width }) => width !== present.width),
      ]) {
        if (viewport !== present) {
          await page.setViewportSize(viewport);
          // A screenshot waits for the frame in which the page hears of the turn, and pauses.
          await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
          await arcade.settle();
          if (wasLive && !(await isLive())) await arcade.press("p");
        }
        await arcade.settle();
        expect.soft(await page.evaluate(overlaps), `${what} at ${viewport.width}`).toEqual([]);
      }
    }

    for (const game of GAMES) {
      test(`nothing is covered in any mode or phase of ${game}`, async ({ arcade, page }) => {
        test.slow();
        if (hasTouch) await turnOnPadAndClock(arcade);
        for (const link of await linksOf(arcade, game)) {
          const at = (what) => check(arcade, `${link.slice(0, 50)}: ${what}`);
          await arcade.open(`${link}&seed=1`);
          await at("the title");
          if (await arcade.button("Options").count()) {
            await arcade.button("Options").click();
            await at("the options");
            await arcade.press("Escape");
          }
          await arcade.button(/to start/).click();
          await at("the start");
          await arcade.press("p");
          await at("a pause");
          await arcade.button("Quit").click();

          // The computer grows a snake that is long enough to run into itself.
          await arcade.watch();
          await arcade.run(game === "snake" ? 14_000 : 3500);
          await at("watching");
          await blunder(arcade, game === "snake" ? 200 : 3000);
          await at("the result");
          await arcade.open(
            `#${(await page.locator("[data-share-link]").inputValue()).split("#")[1]}`,
          );
          await at("a replay");
          await arcade.press("t");
          await at("a race");
          await arcade.press("p");
          await at("a paused race");
        }
      });
    }

    test("nothing is covered on any other screen", async ({ arcade }) => {
      for (const [name, reach] of Object.entries(screens)) {
        await reach(arcade);
        await check(arcade, name);
      }
    });

    test("a notice covers nothing in the editor", async ({ arcade, page, context }) => {
      await context.grantPermissions(["clipboard-write"]);
      await arcade.open("#/edit/snake");
      await arcade.button("Share").click();
      await expect(page.getByText("Link copied.")).toBeVisible();
      await check(arcade, "the editor");
    });
  });
}

test.describe("a small phone", () => {
  test.use({
    viewport: { width: 375, height: 553 },
    hasTouch: true,
    contextOptions: { reducedMotion: "reduce" },
  });

  test("a split is clear of the best, and a hint of the walls", async ({ arcade, page }) => {
    await turnOnPadAndClock(arcade);
    await arcade.start("#/snake?mode=mix&foods=5&goal=25&seed=1&autopilot=1");
    while (!(await page.locator("[data-split]").count())) await arcade.run(2000);
    await arcade.press("ArrowUp");
    await expect(page.locator(".direction-pad")).toBeVisible();
    expect(await page.evaluate(overlaps)).toEqual([]);

    await arcade.start("#/snake?mode=maze&maze=3");
    const [hint, board] = [
      await page.locator(".steering-hint").boundingBox(),
      await page.locator(".game-board").boundingBox(),
    ];
    expect(hint.y + hint.height).toBeLessThanOrEqual(board.y);
    expect(await page.evaluate(overlaps)).toEqual([]);
  });

  test("many pick-ups at once leave the level's number in view", async ({ arcade, page }) => {
    // One blast drops them all, around the paddle.
    const grid = (rows) => [...rows, ...Array(18 - rows.length).fill(".".repeat(14))].join("\n");
    const at = (...rows) =>
      grid([...Array(7).fill("c".repeat(14)), ...Array(3).fill(".".repeat(14)), ...rows]);
    const bricks = at(...Array(6).fill("*".repeat(14)));
    const bonuses = at(...["sW", "pc", "w<", "gd", "ss", "}}"].map((row) => `......${row}......`));
    const buffer = Buffer.from(
      `Level:\nA\nA long name for a level\nBricks:\n${bricks}\nBonus:\n${bonuses}\n`,
    );
    await arcade.open("#/breakout?mode=campaign");
    await page
      .locator("[data-level-file]")
      .setInputFiles({ name: "set", mimeType: "text/plain", buffer });
    await page.waitForURL(/set=/);
    await arcade.start(`#${page.url().split("#")[1]}&seed=1&autopilot=1`);
    const effects = page.locator(".hud [title]");
    for (let wait = 0; wait < 40 && (await effects.count()) < 8; wait++) await arcade.run(200);
    // The strip's height is a fraction of a pixel less than its line's.
    await expect(effects.nth(7)).toBeInViewport({ ratio: 0.95 });
    await expect(page.locator(".hud .number")).toBeInViewport({ ratio: 0.95 });
  });
});
