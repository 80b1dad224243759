// Seeded random input. STORM_STEPS and STORM_SEEDS make it longer.
import { readFileSync, readdirSync } from "node:fs";
import { expect, test } from "../support/arcade.js";
import { CUP, RESULTS, paste } from "../support/cups.js";
import { plugIn, push } from "../support/gamepad.js";
import { MADE_PUZZLE } from "../support/puzzles.js";
import { LOBBY, MADE_BREAKOUT, MADE_SNAKE } from "../support/screens.js";

const STEPS = Number(process.env.STORM_STEPS ?? 300);
const SEEDS = Number(process.env.STORM_SEEDS ?? 2);
const KEYS = [
  ..."wasdprynmtzxfh=-",
  "Space",
  "Space",
  "Space",
  "Escape",
  "Delete",
  "Tab",
  "Enter",
  "ArrowUp",
  "ArrowDown",
  "ArrowLeft",
  "ArrowRight",
];
const SIZES = [
  [320, 568],
  [844, 390],
  [1280, 800],
  [90, 70],
];
const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
// The first and the last of each file.
const CODES = readdirSync("tests/fixtures")
  .filter((name) => name.startsWith("replays-"))
  .map((name) => fixture(name).match(/r1-\S+/g))
  .flatMap((codes) => [codes[0], codes.at(-1)]);
const SENT = [LOBBY, CUP, RESULTS[0], ...fixture("challenges-v1.txt").match(/#\/\S+/g)];
const LINKS = [
  ...[
    "",
    "pong",
    "pong?mode=versus",
    "pong?mode=versus&smash=1",
    "pong?mode=ladder&rung=5",
    "pong?mode=ladder&rung=7&autopilot=1",
    "ladder",
    "snake?mode=arena&opponent=master&habits=1",
    "breakout",
    "breakout?mode=campaign&level=17&autopilot=1",
    "snake?length=446",
    "snake?mode=mix&foods=3&twists=portal,poison,flip,key,fog&goal=25",
    "snake?mode=arena&players=2&rivals=2&pace=fast",
  ],
  ...[
    "snake?mode=portal&pace=step",
    "snake?size=small&autopilot=1",
    "daily",
    "journey",
    "snake?mode=journey&stage=9",
    "snake?mode=daily",
    "puzzles",
    "snake?mode=puzzle&puzzle=40",
    `snake?${MADE_PUZZLE}`,
    "records",
    "settings",
    "legend",
    "unfinished",
    "drafts",
    "edit/snake",
    "breakout?mode=run&tier=4&perks=all&autopilot=1",
    "breakout?mode=run&perks=all",
    "perks",
    "more",
    "cups",
    ...SENT.map((link) => link.slice("#/".length)),
    "edit/breakout",
    `snake?${MADE_SNAKE}`,
    `breakout?${MADE_BREAKOUT}`,
    "%",
    "replay/r1-",
  ],
  ...CODES.map((code, index) => `${index % 2 ? "race" : "replay"}/${code}`),
];

test.use({ hasTouch: true });

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`storm ${seed} leaves no error and no stuck screen`, async ({ arcade, page }) => {
    test.setTimeout(120_000 + STEPS * 200);
    let state = seed * 7919;
    const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
    const pick = (items) => items[below(items.length)];
    const point = () => Object.values(page.viewportSize()).map(below);
    const key = () => arcade.press(pick(KEYS));
    const wait = () => arcade.run(pick([10, 90, 600]));
    const actions = [
      ...[key, key, key, key, key, key, wait, wait, wait],
      () => page.keyboard.down(pick(["a", "ArrowRight"])),
      () => page.touchscreen.tap(...point()),
      () => page.mouse.click(...point()),
      () => page.evaluate((link) => (location.hash = `#/${link}`), pick(LINKS)),
      () => push(arcade, below(16)),
      () => pick(rare)(),
    ];
    const rare = [
      () => page.setViewportSize((([width, height]) => ({ width, height }))(pick(SIZES))),
      () => page.evaluate(() => dispatchEvent(new Event("blur"))),
      () =>
        page.evaluate(
          (hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
          },
          pick([true, false]),
        ),
      () => arcade.reload(),
      async () => {
        if (await page.locator("[data-cup-paste]").count()) await paste(page, pick(RESULTS));
      },
    ];

    page.on("filechooser", () => {});
    await plugIn(page);
    await arcade.open();
    for (let step = 0; step < STEPS; step++) {
      await pick(actions)();
      if (step % 20) continue;
      await arcade.run(20);
      await expect(page.locator("main:not(.splash) button:visible").first()).toBeVisible();
    }
    await page.evaluate(() => delete document.hidden);
    await arcade.open("#/snake?mode=classic&pace=fast&seed=99");
    await page.locator(".start").click();
    await arcade.runUntil("over");
  });
}
