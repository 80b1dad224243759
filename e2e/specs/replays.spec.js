import { readFileSync } from "node:fs";
import { expect, test } from "../support/arcade.js";

const shareLink = (page) => page.locator("[data-share-link]").inputValue();

async function followBall(arcade) {
  for (let move = 0; move < 40; move++) {
    const ball = await arcade.page.locator(".ball").boundingBox();
    await arcade.page.mouse.move(ball.x + ball.width / 2, 20);
    await arcade.run(100);
  }
  await arcade.page.mouse.move(0, 20);
}

const rounds = {
  "snake?mode=classic&seed=1": (arcade) => arcade.eat(3, () => 200),
  "pong?seed=2": async (arcade) => (await arcade.run(2100), followBall(arcade)),
  "breakout?seed=1": async (arcade) => (await arcade.press("Space"), followBall(arcade)),
};

async function finish(arcade, link = "snake?mode=classic&seed=1") {
  await arcade.start(`#/${link}`);
  await rounds[link](arcade);
  await arcade.runUntil("over");
  await arcade.run(500);
}

for (const link of Object.keys(rounds)) {
  test(`a link reaches the same score in a fresh profile: ${link}`, async ({
    arcade,
    page,
    newFriend,
  }) => {
    await finish(arcade, link);
    const [score, shared] = [await arcade.number("score"), await shareLink(page)];
    expect(score).toBeGreaterThan(0);

    const friend = await newFriend();
    await friend.open(`#${shared.split("#")[1]}).`);
    expect(await friend.number("score")).toBe(0);
    await friend.press("+", "+");
    await friend.runUntil("over");
    expect([await friend.number("score"), await friend.number("best")]).toEqual([score, 0]);
  });
}

test("a replay is worked by keyboard, and one key races its ghost", async ({ arcade, page }) => {
  await finish(arcade);
  await arcade.button("Watch").click();
  await arcade.press("Space", ...Array(10).fill("ArrowRight"));
  await arcade.expectPhase("paused");
  expect(await arcade.number("score")).toBeGreaterThan(0);
  await arcade.press("t", "ArrowRight");
  await arcade.run(1000);
  await expect(page.getByText("Score to beat: 3")).toBeVisible();
  await expect(page.locator(".ghost:not(.snake)")).toHaveCount(3);
  await arcade.reload();
  await arcade.expectPhase("paused");
  await expect(page.locator(".ghost:not(.snake)")).toHaveCount(3);
  await arcade.button("Quit").click();
  await expect(page).toHaveURL(/#\/snake$/);
});

test("Share uses the share sheet, or else copies", async ({ arcade, page }) => {
  await finish(arcade);
  await page.evaluate(() => delete Navigator.prototype.share);
  const copied = await arcade.shared("Share", "");
  const link = await arcade.link("challenge-link");
  await expect(page.getByText("Link copied")).toBeVisible();
  expect(copied).toBe(`3 points in Tricade's Snake · Classic. Can you beat it? ${link}`);
  await page.evaluate(() => void (navigator.share = async ({ url }) => (window.shared = url)));
  await arcade.button("Share").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toBe(link);
});

test("a bad replay link says what is wrong, on a title that works", async ({ arcade, page }) => {
  await finish(arcade);
  const link = `#${(await shareLink(page)).split("#")[1]}`;
  for (const [bad, cause] of [
    [link.slice(0, -9), "cut short"],
    [`${link.slice(0, -2)}zz`, "altered"],
    [link.replace("/r1-", "/r9-"), "newer version"],
  ]) {
    await arcade.open(bad);
    await expect(arcade.alert).toContainText(cause);
    await arcade.expectPhase("title");
  }
});

test("a link whose # was encoded finds its way", async ({ page, site }) => {
  await page.goto(`${site.url}%23/pong`);
  await expect(page.locator("[data-game=pong]")).toBeVisible();
});

test("a round too long for a link is a file, which loads with a progress bar", async ({
  arcade,
  page,
}, info) => {
  await arcade.start("#/breakout?mode=campaign&level=8&autopilot=1&seed=1");
  await arcade.press(..."=====");
  await arcade.runUntil("over");
  await arcade.run(500);
  const score = await arcade.number("score");
  expect(await shareLink(page)).toMatch(/#\/breakout\?mode=campaign&level=8&seed=1$/);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    arcade.button("Save file").click(),
  ]);
  await download.saveAs(info.outputPath("round.tricade"));

  await arcade.open("#/records");
  await page.locator("[type=file]").setInputFiles(info.outputPath("round.tricade"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await arcade.runUntil("playing", 20);
  await page.getByRole("slider").press("End");
  expect(await arcade.number("score")).toBe(score);
});

for (const link of ["snake?seed=3", "pong?mode=match", "breakout?mode=campaign"]) {
  test(`a reload in mid-round comes back paused, where it was: ${link}`, async ({
    arcade,
    page,
  }) => {
    // A reload ends the glide, the effects and a paddle's flash, which are only for show.
    const board = () =>
      page.locator(".game-board").evaluate((board) => {
        const copy = board.cloneNode(true);
        copy.querySelectorAll(".scene, .effects").forEach((part) => part.remove());
        copy.querySelectorAll(".even, .odd").forEach((hit) => hit.classList.remove("even", "odd"));
        return copy.innerHTML.split(/[ <>]/).sort();
      });
    await arcade.start(`#/${link}`);
    await arcade.press("ArrowUp");
    await arcade.run(2600);
    await arcade.reload();
    await arcade.expectPhase("paused");
    await arcade.press("Space");
    await arcade.run(900);
    await arcade.press("p");
    const before = await board();
    await arcade.reload();
    expect(await board()).toEqual(before);
    await arcade.button("Quit").click();
    await arcade.reload();
    await arcade.expectPhase("title");
  });
}

test("a round left by a link is offered on its title", async ({ arcade }) => {
  await arcade.start("#/snake?seed=3");
  await arcade.run(500);
  await arcade.open("#/pong");
  await arcade.button("Snake").click();
  await arcade.button("Classic").click();
  await arcade.button("Continue").click();
  await arcade.expectPhase("paused");
  expect(await arcade.cell("head")).toEqual([10, 6]);
  await arcade.button("Quit").click();
  await arcade.button("Classic").click();
  await expect(arcade.button("Classic")).toHaveAttribute("aria-pressed", "true");
});

test("the daily challenge keeps today's best and the streak, and changes at midnight", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/daily");
  await expect(page.getByText("2026-03-01 · Streak: 0 · Next in 12 h 0 min")).toBeVisible();
  const breakout = page.getByRole("group", { name: "Breakout" });
  await breakout.getByRole("button", { name: "Play" }).click();
  const today = page.url();
  await arcade.press("Space");
  await arcade.run(3000);
  const score = await arcade.number("score");
  await page.goBack();
  await expect(page.getByText("Streak: 1")).toBeVisible();
  await expect(breakout.locator("b")).toHaveText(`${score} points`);
  await expect(breakout.getByRole("button", { name: "Share" })).toBeVisible();
  await page.clock.fastForward("12:00:00");
  await expect(breakout.locator("b")).toHaveCount(0);
  await breakout.getByRole("button", { name: "Play" }).click();
  expect(page.url()).not.toBe(today);
});

test("a backup carries a record and its replay to another browser", async ({
  arcade,
  page,
  newFriend,
}) => {
  await finish(arcade);
  await arcade.open("#/records");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    arcade.button("Export").click(),
  ]);
  const buffer = readFileSync(await download.path());

  const friend = await newFriend();
  await friend.open("#/records");
  const pick = (buffer) =>
    friend.page
      .locator("[type=file]")
      .setInputFiles({ name: "b.tricade", mimeType: "text/plain", buffer });
  await pick(buffer.subarray(0, 100));
  await expect(friend.alert).toHaveText("The backup was not opened: it has been cut short.");
  await pick(buffer);
  await expect(friend.page.locator(".record-row")).toContainText("Classic 2026-03-01");
  await friend.button("Watch").click();
  await friend.runUntil("over");
  expect(await friend.number("score")).toBe(3);
});
