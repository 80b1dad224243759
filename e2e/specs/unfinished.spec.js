// An unfinished round is lost only when the player says so.
import { Arcade, expect, test } from "../support/arcade.js";

const WRAP = "#/snake?mode=wrap&pace=normal&seed=3";

async function pauseWithScore(arcade, score, link = WRAP) {
  await arcade.start(link);
  await arcade.eat(score);
  await arcade.press("p");
}

async function raceLink(arcade, score) {
  await arcade.start("#/snake?mode=classic&seed=1");
  await arcade.eat(score, () => 200);
  await arcade.runUntil("over");
  const link = await arcade.page.locator("[data-share-link]").inputValue();
  await arcade.open("#/pong");
  return `#/race/${link.split("/replay/")[1]}`;
}

test("other modes, a race and the computer leave it, and each is listed", async ({
  arcade,
  page,
}) => {
  const race = await raceLink(arcade, 1);
  await pauseWithScore(arcade, 2);
  await pauseWithScore(arcade, 1, "#/snake?mode=feast&seed=1");
  await arcade.start("#/snake?mode=maze&autopilot=1");
  await arcade.run(500);
  await arcade.open(race);
  await arcade.run(400);
  await arcade.open("#/pong");
  await arcade.more("Unfinished: 3");
  await expect(page.locator(".record-row small")).toHaveText([
    "Classic · Race · 2026-03-01",
    "Feast · 2026-03-01",
    "Wrap · 2026-03-01",
  ]);
  await arcade.button("Continue").last().click();
  await arcade.reload();
  await arcade.expectPhase("paused");
  expect(await arcade.number("score")).toBe(2);
});

test("Space on its title continues it, and only Start over gives it up", async ({ arcade }) => {
  await pauseWithScore(arcade, 2);
  await arcade.button("Finish later").click();
  await expect(arcade.button("Continue · Score 2")).toBeFocused();
  await arcade.press("Space");
  await arcade.expectPhase("paused");
  expect(await arcade.number("score")).toBe(2);
  await arcade.button("Finish later").click();
  await arcade.button("Start over").click();
  await arcade.expectPhase("playing");
  await arcade.open("#/unfinished");
  await expect(arcade.button("Continue")).toHaveCount(0);
});

test("finishing its copy in a second tab does not take it from the first", async ({
  arcade,
  context,
  site,
}) => {
  await arcade.start("#/snake?mode=classic");
  await arcade.run(400);
  await arcade.press("p");
  const head = await arcade.cell("head");
  const other = new Arcade(await context.newPage(), site);
  await other.open();
  await other.press("p");
  await other.runUntil("over");
  await other.open("#/snake?mode=feast");
  await arcade.reload();
  await arcade.expectPhase("paused");
  expect(await arcade.cell("head")).toEqual(head);
});

test("a killed tab loses seconds, and its best has a replay", async ({ arcade, page }) => {
  await arcade.start(WRAP);
  await arcade.eat(2);
  await page.evaluate(() => void (Storage.prototype.setItem = () => {}));
  await arcade.reload();
  await arcade.expectPhase("paused");
  expect(await arcade.number("score")).toBe(2);
  await arcade.open("#/records");
  await arcade.button("Watch").click();
  await arcade.runUntil("over");
  expect(await arcade.number("score")).toBe(2);
});

test("Back into a race continues it, and another link has its own rival", async ({
  arcade,
  page,
}) => {
  const [first, second] = [await raceLink(arcade, 1), await raceLink(arcade, 2)];
  await arcade.open(first);
  await arcade.eat(1, () => 200);
  await arcade.open(second);
  await arcade.reload();
  await expect(page.getByText("Score to beat: 2")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Score to beat: 1")).toBeVisible();
  await arcade.expectPhase("paused");
});

for (const [earlierBest, marks] of [
  [0, 1],
  [1, 0],
]) {
  test(`after a reload, New best is for beating ${earlierBest} and not for a tie`, async ({
    arcade,
    page,
  }) => {
    if (earlierBest) await raceLink(arcade, earlierBest);
    await arcade.start("#/snake?mode=classic&seed=1");
    await arcade.eat(1, () => 200);
    await arcade.reload();
    await arcade.press("p");
    await arcade.runUntil("over");
    expect(await arcade.number("score")).toBe(1);
    await expect(page.locator(".new-best")).toHaveCount(marks);
  });
}

test("a daily that is reloaded after midnight counts for its own day", async ({ arcade, page }) => {
  await page.clock.setSystemTime("2026-03-01T23:59:00Z");
  await arcade.open("#/daily");
  await arcade.button("Play").last().click();
  await arcade.press("Space");
  await arcade.run(100);
  await page.clock.setSystemTime("2026-03-02T00:01:00Z");
  await arcade.reload();
  await arcade.press("p", "Space");
  await arcade.run(4000);
  await arcade.open("#/daily");
  await expect(page.getByText("2026-03-02 · Streak: 1")).toBeVisible();
});

test("a daily with another pace is still the daily", async ({ arcade, page }) => {
  await arcade.open("#/snake?mode=daily");
  await expect(page.getByText("Daily challenge")).toBeVisible();
  await arcade.button("Options").click();
  await arcade.button("Fast").click();
  await arcade.button("Back").click();
  await expect(page.getByText("2026-03-01 · Fast · Daily challenge")).toBeVisible();
});
