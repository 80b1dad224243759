// The result of a round, and of a race.
import { expect, test } from "../support/arcade.js";
import { breakoutCode } from "../support/formats.js";

const LINK = "#/snake?mode=classic&seed=1";

async function finish(arcade, score) {
  await arcade.eat(score, () => 200);
  await arcade.runUntil("over");
  await arcade.run(500);
}

const shareLink = (page) => page.locator("[data-share-link]").inputValue();

test("it gives the time and the nearest goal, and Y works at once", async ({ arcade, page }) => {
  await arcade.start(LINK);
  await finish(arcade, 3);
  await arcade.press("y");
  await arcade.run(11 * 200 + 60);
  await expect(page.getByRole("dialog")).toContainText("Time 0:02");
  await expect(page.getByRole("dialog")).toContainText("3 short of your best");
  await arcade.press("y");
  await arcade.expectPhase("playing");
});

test("a race has a verdict and a live lead", async ({ arcade, page }) => {
  await arcade.start(LINK);
  await finish(arcade, 1);
  await arcade.open(`#${(await shareLink(page)).split("#")[1]}`);
  await arcade.button("Race this round").filter({ hasText: "Score to beat: 1" }).click();
  for (const [score, verdict, heading] of [
    [2, "won", "You win the race"],
    [1, "tied", "The race is tied"],
    [0, "lost", "Your rival wins"],
  ]) {
    await arcade.eat(score, () => 200);
    if (score === 2) await expect(page.getByText("1 ahead")).toBeVisible();
    await arcade.runUntil("over");
    await expect(page.locator(".info")).toHaveAttribute("data-race", verdict);
    await expect(page.getByRole("dialog", { name: heading })).toContainText(
      `You ${score} · Rival 1`,
    );
    await expect(page.getByRole("status")).toContainText(heading);
    await arcade.press("r");
  }
});

test("a watched round that has ended does not speak to a player", async ({ arcade, page }) => {
  for (const link of ["#/snake?size=small&length=78", "#/pong?mode=classic&slow=1"]) {
    await arcade.start(`${link}&autopilot=1`);
    await arcade.press(..."=====");
    await arcade.runUntil("over");
    await expect(page.locator("main")).not.toContainText(/You|Restart\?|take over/i);
  }
  await arcade.run(500);
  await arcade.button(/^Watch$/).click();
  await arcade.runUntil("countdown", 10);
  await expect(page.getByText("Slow ball")).toBeVisible();
  await arcade.press("t");
  await expect(page.getByText("Slow ball")).toBeVisible();
});

test("the address shows only when it cannot be copied", async ({ arcade, page }) => {
  await arcade.start(LINK);
  await finish(arcade, 0);
  await expect(page.locator(".address")).toHaveCount(0);
  await page.evaluate(
    () => delete Navigator.prototype.share && delete Navigator.prototype.clipboard,
  );
  await arcade.button("Share").click();
  await arcade.press("Enter");
  await expect(page.locator(".address")).toHaveValue(await arcade.link("challenge-link"));
});

test("a ball game that is too long for chat is sent as unproved, and offered as a file", async ({
  arcade,
  page,
}) => {
  const moves = Array.from({ length: 4000 }, (_, step) => Math.round(20 * Math.sin(step ** 2)));
  await arcade.open(`#/replay/${breakoutCode(moves)}`);
  await page.getByRole("slider").press("End");
  await arcade.run(500);
  await expect(page.getByText("too long for chat apps")).toBeVisible();
  await expect(arcade.button("Save file")).toBeVisible();
  expect((await arcade.link("share-link")).length).toBeGreaterThan(2000);
  await arcade.follow((await arcade.shared("Share")).match(/http\S{1,200}$/)[0]);
  await expect(page.getByRole("heading")).toHaveText("A friend scored 0 points unproved");
});
