// A choice takes effect and is kept, and Back goes to the screen before.
import { expect, test } from "../support/arcade.js";
import { MADE_BREAKOUT, MADE_SNAKE } from "../support/screens.js";

const choose = (page, group, name) =>
  page.getByRole("group", { name: group, exact: true }).getByRole("button", { name }).click();

const expectAddress = (page, fragment) =>
  expect.poll(() => new URL(page.url()).hash).toBe(fragment);

async function quit(arcade) {
  await arcade.press("p");
  await arcade.button("Quit").click();
}

test("a restart follows the slow ball's setting, also after a reload", async ({ arcade, page }) => {
  await arcade.start("#/breakout?mode=classic");
  const isSlow = () => page.locator(".tag", { hasText: "Slow ball" }).count();
  for (const [setting, before, after] of [
    ["On", 0, 1],
    ["Off", 1, 0],
  ]) {
    await arcade.run(100);
    await arcade.press("p");
    await arcade.button("Settings").click();
    await choose(page, "Slow ball", setting);
    await arcade.press("Escape");
    await arcade.expectPhase("paused");
    if (setting === "Off") await arcade.reload();
    expect(await isSlow()).toBe(before);
    await arcade.press("r");
    await arcade.expectPhase("playing");
    expect(await isSlow()).toBe(after);
  }
});

test("Mix, the step pace and the size outlast a look at another choice", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake?mode=mix&size=large");
  await arcade.button("Options").click();
  await choose(page, "Maze", "2");
  await choose(page, "Maze", "Off");
  await expectAddress(page, "#/snake?mode=mix&pace=normal&size=large");

  await choose(page, "Maze", "4");
  await choose(page, "Pace", "Fast");
  await arcade.button("Back").click();
  await choose(page, "Mode", /^Wrap/);
  await choose(page, "Mode", /^Mix/);
  await expectAddress(page, "#/snake?mode=maze&pace=fast&maze=4");

  await arcade.button("Options").click();
  await choose(page, "Pace", "Step");
  await arcade.button("Back").click();
  await choose(page, "Mode", /^Wrap/);
  await expectAddress(page, "#/snake?mode=wrap&pace=step");
});

for (const [way, leave] of [
  [
    "a round",
    async (arcade) => {
      await arcade.press("Space");
      await quit(arcade);
      await arcade.button("More").click();
    },
  ],
  ["the editor", (arcade) => arcade.button("Edit a copy").click()],
]) {
  test(`options that are left for ${way} are one step back, as they were chosen`, async ({
    arcade,
    page,
  }) => {
    await arcade.open("#/daily");
    await arcade.open("#/snake?mode=maze");
    await arcade.button("Options").click();
    await choose(page, "Pace", "Fast");
    await leave(arcade);
    await expect(page).toHaveURL(/more|edit/);
    await arcade.reload();
    await page.goBack();
    await expectAddress(page, "#/snake?mode=maze&pace=fast&maze=1");
    await page.goBack();
    await expectAddress(page, "#/daily");
  });
}

test("after a reload in a test, the editor's Back takes one press", async ({ arcade, page }) => {
  await arcade.open("#/snake?mode=classic");
  await arcade.more("Snake editor");
  await page.locator('[data-x="5"][data-y="2"]').click();
  await arcade.button("Test").click();
  await arcade.reload();
  await expect(page.locator("[data-x] .wall")).toHaveCount(1);
  await arcade.button("Back").click();
  await expect(page.getByRole("heading", { name: "More" })).toBeVisible();
});

test("Back after a race is the screen before it", async ({ arcade, page }) => {
  await arcade.start("#/snake?seed=3");
  await arcade.eat(1);
  await quit(arcade);
  await arcade.more("Records");
  await arcade.button("Race").click();
  await arcade.expectPhase("playing");
  await quit(arcade);
  await arcade.expectPhase("title");
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Records" })).toBeVisible();
});

test("Settings lead back to a round that has not had its first step", async ({ arcade }) => {
  for (const link of ["#/snake?mode=arena", "#/snake?mode=journey&stage=2"]) {
    await arcade.start(link);
    await arcade.press("p");
    await arcade.button("Settings").click();
    await arcade.press("Escape");
    await arcade.expectPhase("paused");
  }
});

test("the campaign starts on the level that its card names", async ({ arcade, page }) => {
  await page.addInitScript(() => (localStorage["tricade.v2.profile"] ??= '{"furthest":{"0":3}}'));
  for (const [link, level] of [
    ["#/breakout", 4],
    ["#/breakout?mode=campaign", 1],
  ]) {
    await arcade.open(link);
    await arcade.button("Campaign").click();
    await expect(arcade.button("Campaign")).toContainText(`Level ${level} of 20`);
    await arcade.button("to start").click();
    expect(await arcade.number("level")).toBe(level);
  }
});

test("a friend's level is still there after a look at another mode", async ({ arcade, page }) => {
  for (const [link, card] of [
    [`#/breakout?${MADE_BREAKOUT}`, "Campaign"],
    [`#/snake?${MADE_SNAKE}`, "Custom"],
  ]) {
    await arcade.open(link);
    await arcade.button("Classic").click();
    await arcade.button("to start").click();
    await quit(arcade);
    await arcade.button(card).click();
    expect(page.url()).toContain(link.match(/design=[\w-]+/)[0]);
  }
});

test("Play at the end of a replay plays it again", async ({ arcade, page }) => {
  await arcade.start("#/snake?mode=classic");
  await arcade.runUntil("over");
  await arcade.run(500);
  await arcade.button("Watch").click();
  await expect(page.locator("[type=range]")).toBeVisible();
  await arcade.runUntil("over");
  await arcade.button("Play").click();
  await arcade.expectPhase("playing");
});

test("a daily keeps the pace of its options, and is marked as practice the next day", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake?mode=daily&day=20513");
  await arcade.button("Options").click();
  await choose(page, "Pace", "Fast");
  await arcade.press("Escape");
  await arcade.playDaily("Snake");
  await expectAddress(page, "#/snake?mode=daily&day=20513&pace=fast");
  const practice = page.getByText("only today's challenge earns a medal").first();
  await expect(practice).toBeHidden();

  await page.clock.setSystemTime("2026-03-02T12:00:00Z");
  await arcade.press("r");
  await expect(practice).toBeVisible();
  await quit(arcade);
  await expect(practice).toBeVisible();
});
