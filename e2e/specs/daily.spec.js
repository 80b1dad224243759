import { expect, test } from "../support/arcade.js";

/** Through the level of 2026-03-01. */
const GOLDEN_MOVES =
  "DDLLLLLLLLLLLDDDDRRRDLUUUUUUUUUUUUULUUUURRRRRRRRRRRRRRRRRUUULLDDLLDDDRRRRRUURRRRULLLLLLLLLLLDDDDDDDDDDDRRRRRRRRRDDDDDRRRRRRRDDDDRRRRRRRUURRRRRRRUUULLLLLL";

const row = (page, name) => page.getByRole("group", { name });

for (const [timezoneId, summary] of [
  ["Pacific/Auckland", "2026-03-02 · Streak: 0 · Next in 23 h 0 min"],
  ["America/Los_Angeles", "2026-03-01 · Streak: 0 · Next in 20 h 0 min"],
]) {
  test.describe(timezoneId, () => {
    test.use({ timezoneId });
    test("the day is the player's date", async ({ arcade, page }) => {
      await arcade.open("#/daily");
      await expect(page.getByText(summary)).toBeVisible();
    });
  });
}

test.describe("where the clocks change", () => {
  test.use({ timezoneId: "Europe/Berlin" });
  test("the time to the next challenge allows for it", async ({ arcade, page }) => {
    await page.clock.setSystemTime("2026-03-28T23:30:00Z");
    await arcade.open("#/daily");
    await expect(page.getByText("2026-03-29 · Streak: 0 · Next in 22 h 30 min")).toBeVisible();
  });
});

test("one tap plays, and the medal shows in the result, the calendar and what is shared", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake?mode=wrap&pace=step");
  await arcade.open("#/daily");
  await row(page, "Snake").getByRole("button", { name: "Play" }).click();
  await arcade.expectPhase("playing");
  await arcade.steer("DD");
  await arcade.press("r");
  await arcade.steer(GOLDEN_MOVES);
  await expect(page.locator(".prize-won").getByRole("img")).toHaveAccessibleName("Gold");
  await arcade.run(500);
  await expect(arcade.button("Share")).toBeFocused();
  await expect(page.locator(".daily-facts")).toHaveText(
    "Daily #60 Try 2 1-day streak Next in 12 h 0 min",
  );
  const words =
    "Tricade Snake · Daily #60\nGold · 153 moves · Step · Try 2 · 1-day streak\n🟩🟨🟩🟩🟨🟨🟩🟩🟩🟨🟩🟩🟩🟨🟩\n";
  expect(await arcade.shared("Share", "")).toBe(words + (await arcade.link("challenge-link")));
  await arcade.button("Today's Pong").click();
  await expect(arcade.screen).toHaveAttribute("data-game", "pong");
  await page.goBack();
  const today = page.locator("[aria-current=date]");
  await expect(today).toHaveAccessibleName("1 Gold No medal No medal");
  await expect(row(page, "Snake").locator(".met")).toHaveCount(3);
  expect(await arcade.shared("Share")).toContain(words);
  await arcade.open("#/snake");
  await expect(arcade.button("Wrap")).toHaveAttribute("aria-pressed", "true");
});

test("an earlier day is reached with the keys, and is only practice", async ({ arcade, page }) => {
  await arcade.open("#/daily");
  await arcade.button("Earlier month").click();
  await expect(page.getByText("February 2026")).toBeVisible();
  await page.locator("[aria-current=date]").focus();
  await arcade.press("ArrowUp", "Space");
  await expect(page.getByText("2026-02-21 · Practice")).toBeVisible();
  await row(page, "Breakout").getByRole("button", { name: "Practise" }).click();
  await arcade.press("Space");
  await arcade.run(3000);
  expect(await arcade.number("score")).toBeGreaterThan(0);
  await page.goBack();
  await expect(page.getByText("Streak: 0")).toBeVisible();
});
