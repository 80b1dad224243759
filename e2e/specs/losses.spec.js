// What follows a loss: its cause, its last moments, Rewind and Hint.
import { expect, test } from "../support/arcade.js";

const STAGE = "#/snake?mode=journey&stage=1&pace=step";
const profileOf = (page) => page.evaluate(() => JSON.parse(localStorage["tricade.v2.profile"]));

test("a loss names its cause, and a win has none", async ({ arcade, page }) => {
  for (const [link, cause, words] of [
    ["snake?mode=classic", "wall", "Into the hedge"],
    ["snake?size=small&length=31&seed=1", "self", "Into your own tail"],
    ["breakout?mode=classic&seed=1", "miss", "The ball got past"],
  ]) {
    await arcade.start(`#/${link}`);
    await arcade.press("Space", cause === "self" ? "ArrowUp" : "ArrowDown");
    await arcade.runUntil("over");
    await expect(page.locator(".info")).toHaveAttribute("data-cause", cause);
    await expect(page.getByRole("dialog", { name: words })).toContainText(/Score \d+.*Best/);
    await expect(page.getByRole("status")).toContainText(words);
  }
  await arcade.start(STAGE);
  await arcade.solve(1);
  await expect(page.locator(".info[data-cause]")).toHaveCount(0);
});

test("the last moments loop over a board whose markup stays as the round left it", async ({
  arcade,
  page,
}) => {
  await arcade.start(STAGE);
  await arcade.loseFirstStage();
  const [head, shown] = [await arcade.cell("head"), page.locator(".last-moments .front")];
  const places = [];
  for (let look = 0; look < 28; look++) {
    await arcade.run(400);
    if (await shown.count()) places.push(await shown.getAttribute("style"));
    expect(await arcade.cell("head")).toEqual(head);
  }
  expect(new Set(places).size).toBeGreaterThan(6);
  expect(places.filter((place) => place === places[3]).length).toBeGreaterThan(1);
  await expect(page.locator("[data-sprite=head]")).toHaveCount(1);
  await arcade.run(20_000);
  await expect(shown).toHaveCount(0);
});

test("with reduced motion the crash stands still", async ({ arcade, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await arcade.start(STAGE);
  await arcade.loseFirstStage();
  await arcade.run(3000);
  await expect(page.locator(".last-moments")).toHaveCount(0);
  await expect(page.locator(".crash")).toBeVisible();
});

test("Rewind says that it sets no record, and sets none even after a reload", async ({
  arcade,
  page,
}) => {
  await arcade.start(STAGE);
  await arcade.loseFirstStage();
  const before = await profileOf(page);
  await arcade.button("Rewind Sets no record").click();
  expect(await arcade.number("moves")).toBe(4);
  await arcade.steer("RR");
  await arcade.reload();
  await arcade.press("p");
  await expect(page.getByText("it used Rewind or Hint")).toBeVisible();
  await arcade.solve(1, 6);
  await arcade.run(500);
  await expect(page.locator(".info[data-outcome=won]:not([data-stars])")).toContainText(
    "sets no record",
  );
  await expect(arcade.button(/Share|Watch/).or(page.locator("[data-share-link]"))).toHaveCount(0);
  const after = await profileOf(page);
  expect([after.records, after.awards, after.totals]).toEqual([
    before.records,
    before.awards,
    before.totals,
  ]);
});

test("Hint comes with the third loss on a stage, also across visits, and draws ten moves", async ({
  arcade,
  page,
}) => {
  for (const hints of [0, 0, 1]) {
    await arcade.open("#/records");
    await arcade.start(STAGE);
    await arcade.loseFirstStage();
    await expect(arcade.button("Hint Sets no record")).toHaveCount(hints);
  }
  await arcade.press("ArrowDown", "ArrowLeft", "Space");
  await expect(page.locator(".hint-route > *")).toHaveCount(10);
  await arcade.steer("RD");
  await expect(page.locator(".hint-route > *")).toHaveCount(10);
  await arcade.reload();
  await arcade.press("p");
  await expect(page.locator(".hint-route > *")).toHaveCount(10);
  await arcade.press("r");
  await expect(page.locator(".hint-route")).toHaveCount(0);
  await expect(page.getByText("sets no record")).toHaveCount(0);
});
