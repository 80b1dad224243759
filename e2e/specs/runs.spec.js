// Breakout's runs.
import { expect, test } from "../support/arcade.js";
import { overlaps } from "../support/overlaps.js";
import { loseRun, offered, playToOffer, watchToOffer } from "../support/runs.js";

const RUN = "#/breakout?mode=run&seed=7";

test("play waits at the offer, through a pause and a reload, and arrows choose", async ({
  arcade,
  page,
}) => {
  await arcade.start(RUN);
  await playToOffer(arcade);
  const first = await offered(page);
  expect(first).toHaveLength(3);
  await expect(page.locator("[aria-live]").last()).toContainText("Choose a perk");
  await arcade.run(60_000);
  await arcade.press("Escape");
  await expect(page.locator("[data-perk]")).toHaveCount(0);
  await arcade.press("Escape", "n");
  const fresh = await offered(page);
  expect(new Set([...first, ...fresh]).size).toBe(6);

  await arcade.reload();
  await arcade.runUntil("paused", 10);
  // The second was meant for the game, and chooses nothing.
  await arcade.press("Space", "Space");
  await arcade.run(600);
  await expect(page.locator("[data-perk]").first()).toBeFocused();
  expect(await offered(page)).toEqual(fresh);
  await expect(arcade.button("fresh set")).toHaveCount(0);
  await arcade.press("ArrowDown", "Space");
  await expect(page.locator("[data-level]")).toHaveAttribute("data-level", "2");
  await expect(page.locator(".build li use")).toHaveAttribute("href", `#perk-${fresh[1]}`);
  await arcade.run(1000);
  await expect(page.locator(".caption")).toContainText("Wall 2 of 8");
});

test("a watcher sees the offer but cannot choose, until they take over", async ({
  arcade,
  page,
}) => {
  await arcade.start(`${RUN}&autopilot=1`);
  await watchToOffer(arcade);
  await expect(page.locator(".offer")).toHaveAttribute("inert");
  await arcade.press("ArrowLeft");
  await arcade.run(10_000);
  await expect(page.locator("[data-perk]").first()).toBeFocused();
  await page.locator("[data-perk]").last().dblclick();
  await arcade.run(500);
  await expect(page.locator(".caption")).toContainText("Wall 2 of 8");
});

test.describe("on a small phone", () => {
  test.use({
    viewport: { width: 320, height: 568 },
    hasTouch: true,
    contextOptions: { reducedMotion: "reduce" },
  });

  test("a feat's perk is on the result and in the next run, and a friend's race has the old ones", async ({
    arcade,
    page,
    newFriend,
  }) => {
    test.slow();
    await arcade.start(RUN);
    const offers = [];
    for (let wall = 0; wall < 2; wall++) {
      await playToOffer(arcade);
      offers.push(await offered(page));
      await page.locator("[data-perk]").first().tap();
    }
    await loseRun(arcade);
    await expect(page.locator(".perk-news.new")).toContainText("Juggler");
    await expect(page.locator(".perk-news").last()).toContainText("Next perk: Bullseye");
    await expect(page.locator(".dialog h2")).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".dialog .build li")).toHaveCount(
      new Set(offers.map(([perk]) => perk)).size,
    );
    expect(await page.evaluate(overlaps)).toEqual([]);
    const [best, challenge] = [await arcade.number("best"), await arcade.link("challenge-link")];

    await arcade.press("y");
    expect(await arcade.number("best")).toBe(best);
    await loseRun(arcade);
    await expect(page.locator(".perk-news.new")).toHaveCount(0);
    await arcade.follow(await arcade.link("challenge-link"));
    await expect(page.locator("[data-challenge]")).toContainText(/1[3-9] perks/);

    const friend = await newFriend();
    await friend.withProfile({ unlocked_in: { "perk/fork": 1, "perk/ember": 1, "perk/quake": 1 } });
    await friend.open(new URL(challenge).hash);
    await expect(friend.page.locator("[data-challenge]")).toContainText("12 perks");
    await friend.page.locator("[data-primary]:enabled").click();
    await playToOffer(friend);
    expect(await offered(friend.page)).toEqual(offers[0]);
  });
});

test("the title shows the next perk and the hardest open tier, and its address no perks", async ({
  arcade,
  page,
}) => {
  await arcade.withProfile({
    awards: { "tier/1": 1, "tier/2": 1 },
    unlocked_in: { "perk/juggler": 1 },
  });
  await arcade.open("#/breakout");
  await expect(page.locator(".hint")).toContainText("a faster ball, more to break");
  await expect(page.locator(".level-card")).toContainText("Tier 3 · Next perk: Bullseye");
  await arcade.button("Options").click();
  const tiers = page.getByRole("group", { name: "Tier" }).getByRole("button");
  await expect(tiers).toHaveText(["1Won", "2Won", "3"]);
  await tiers.nth(1).click();
  await arcade.button(/to start/).click();
  await arcade.expectPhase("playing");
  await expect(page).toHaveURL(/#\/breakout\?mode=run&tier=2$/);

  await arcade.open("#/perks");
  await expect(page.locator(".perk-list li")).toHaveCount(24);
  await expect(page.locator(".perk-list .feat")).toHaveCount(11);
  await arcade.press(...Array(8).fill("ArrowDown"));
  await expect(page.locator(".perk-list li").last()).toBeInViewport({ ratio: 0.9 });
});

test("the court fills an upright phone, and a perk's icon flashes when it fires", async ({
  arcade,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 });
  await arcade.start(RUN);
  const court = await page.locator(".court").boundingBox();
  expect([court.width > 360, court.height > 540]).toEqual([true, true]);
  await playToOffer(arcade);
  await page.locator("[data-perk]").first().click();
  await expect(page.locator(".build .flash")).toHaveCount(0);
  await arcade.press("ArrowUp");
  for (let wait = 0; wait < 60 && !(await page.locator(".flash").count()); wait++)
    await arcade.run(1000);
  await expect(page.locator(".build .flash")).toHaveCount(1);
});
