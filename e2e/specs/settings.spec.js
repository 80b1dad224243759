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
  await arcade.button("←A").click();
  await arcade.press("p");
  await expect(arcade.alert).toHaveText("P is already a command of the game.");
  await arcade.button("←A").click();
  await arcade.press("j");
  await arcade.reload();
  await arcade.start("#/snake?mode=classic&pace=step");
  await arcade.press("a", "j");
  expect(await arcade.cell("head")).toEqual([10, 11]);
  await arcade.open("#/settings");
  await arcade.button("Reset").click();
  await expect(arcade.button("←A")).toBeVisible();
});

test("each game's last mode persists", async ({ arcade }) => {
  await arcade.open("#/pong");
  await arcade.button("Match").click();
  await arcade.open("#/snake");
  await arcade.reload();
  await arcade.button("Pong").click();
  await expect(arcade.button("Match")).toHaveAttribute("aria-pressed", "true");
});

test("the slow ball is slower, and has records of its own", async ({ arcade, page }) => {
  await arcade.start("#/breakout");
  await arcade.press("Space");
  await arcade.runUntil("over");
  await arcade.open("#/settings");
  await choose(page, "Slow ball", "On");
  await arcade.start("#/breakout");
  expect(await arcade.number("best")).toBe(0);
  await arcade.press("Space");
  await arcade.run(950);
  expect(await arcade.across(".ball")).toBeCloseTo(0.5 + 0.2 / 1.6, 1);
});

test("sound waits for a gesture, and M mutes it", async ({ arcade, page }) => {
  await page.addInitScript(() => {
    const heard = (window.heard = { contexts: 0, notes: 0 });
    window.AudioContext = class extends AudioContext {
      state = (heard.contexts++, "running");
      createOscillator() {
        heard.notes++;
        return super.createOscillator();
      }
    };
  });
  const heard = () => page.evaluate(() => window.heard);
  await arcade.open("#/snake?seed=3");
  expect(await heard()).toEqual({ contexts: 0, notes: 0 });
  await arcade.press("Space");
  await arcade.eat(1);
  await arcade.press("m");
  await arcade.eat(2);
  expect(await heard()).toEqual({ contexts: 1, notes: 1 });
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
