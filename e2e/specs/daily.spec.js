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
  context,
  page,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await arcade.open("#/snake?mode=wrap&pace=step");
  await arcade.open("#/daily");
  await row(page, "Snake").getByRole("button", { name: "Play" }).click();
  await arcade.expectPhase("playing");
  await arcade.steer(GOLDEN_MOVES);
  await expect(page.locator(".prize-won").getByRole("img")).toHaveAccessibleName("Gold");
  await page.goBack();
  const today = page.locator("[aria-current=date]");
  await expect(today).toHaveAccessibleName("1 Gold No medal No medal");
  await expect(row(page, "Snake").locator(".met")).toHaveCount(3);
  await arcade.button("Share").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/2026-03-01 · Snake · Step: Gold · \d+ moves\. .*#\/replay\//);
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
