import { readFileSync } from "node:fs";
import { expect, test } from "../support/arcade.js";

const [REPLY, UNPROVED] = readFileSync("tests/fixtures/challenges-v1.txt", "utf8").split("\n");
const card = (player) => player.page.locator("[data-challenge]");
const linkIn = (message) => message.match(/http\S+$/)[0];

/** Scores in Classic, and then runs into a wall. */
async function score(player, points) {
  await player.eat(points, () => 200);
  await player.runUntil("over");
  await player.run(500);
  expect(await player.number("score")).toBe(points);
}

test("a challenge goes there and back twice, with the right running score", async ({
  arcade: ann,
  newFriend,
}) => {
  const bo = await newFriend();
  await ann.start("#/snake?mode=classic&seed=1");
  await score(ann, 1);
  let message = await ann.shared("Share", "Ann");
  expect(message).toMatch(
    /^1 point in Tricade's Snake · Classic\. Can you beat it\? http.*#\/challenge\//,
  );
  expect(linkIn(message)).toBe(await ann.link("challenge-link"));

  for (const [racer, name, points, headline, result, running] of [
    [bo, "Bo", 2, "Ann scored 1 point", "Bo 2 · Ann 1", "Bo 1–0 Ann"],
    [ann, undefined, 3, "Bo scored 2 points", "Ann 3 · Bo 2", "Ann 1–1 Bo"],
    [bo, undefined, 1, "Ann scored 3 points", "Bo 1 · Ann 3", "Bo 1–2 Ann"],
  ]) {
    await racer.follow(linkIn(message));
    await expect(card(racer).getByRole("heading")).toHaveText(headline);
    await racer.button("Beat it").click();
    // A first try, which must not count beside the second.
    await racer.runUntil("over");
    await racer.press("y");
    await score(racer, points);
    message = await racer.shared("Send it back", name);
    await expect(racer.page.locator(".remarks")).toContainText(`${result}Races won: ${running}`);
    expect(message).toContain(`${result}. Races won: ${running}.`);
  }
  await ann.follow(linkIn(message));
  await expect(card(ann)).toContainText("Bo 1 · Ann 3Races won: Bo 1–2 Ann");
});

test("nothing plays on the card, and a race keeps its target through Watch and a reload", async ({
  arcade,
  page,
}) => {
  await arcade.open(REPLY);
  await expect(card(arcade).getByRole("heading")).toHaveText("Player B won in 64 moves");
  await expect(card(arcade)).toContainText("Snake · Journey · 3 · Orchard");
  const before = await card(arcade).innerHTML();
  await arcade.run(5000);
  expect(await card(arcade).innerHTML()).toBe(before);
  await expect(arcade.screen).toHaveCount(0);

  await arcade.press("ArrowDown", "Space");
  await arcade.expectPhase("playing");
  await arcade.press("t");
  await arcade.steer("R");
  await arcade.run(400);
  await arcade.reload();
  await arcade.expectPhase("paused");
  await expect(page.locator(".race-bar")).toContainText(
    /To beat: 64 moves, by Player B.*Fewer moves win/,
  );
});

test("an unproved result says so, cannot be watched, and is still the target", async ({
  arcade,
  page,
}) => {
  await arcade.open(UNPROVED);
  await expect(card(arcade).getByRole("heading")).toHaveText("玩家 won 7–3 unproved");
  await expect(arcade.button("Watch")).toHaveCount(0);
  await arcade.press("Space");
  await expect(page.locator(".race-bar")).toContainText("To beat: 7–3, by 玩家 (unproved)");
  await arcade.runUntil("over", 3000);
  await expect(page.locator(".info")).toHaveAttribute("data-race", "lost");
});

test("a reply outlasts Watch, and Back from its picture", async ({ arcade, page }) => {
  await arcade.withProfile({ settings: { name: "Player A" } });
  await arcade.open(UNPROVED);
  await arcade.press("Space");
  await arcade.runUntil("over", 3000);
  await arcade.run(500);
  const reply = await arcade.link("challenge-link");
  await arcade.button("Picture").click();
  await page.locator("dialog img").waitFor();
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
  await arcade.button("Watch").click();
  await page.getByRole("slider").press("End");
  await arcade.run(500);
  const message = await arcade.shared("Send it back");
  expect(message).toContain("Races won: Player A 0–1 玩家");
  expect(linkIn(message)).toBe(reply);
});

test("a race on one's own challenge keeps no score", async ({ arcade, page }) => {
  await arcade.start("#/snake?mode=classic&seed=1");
  await score(arcade, 1);
  await arcade.follow(await arcade.link("challenge-link"));
  await arcade.press("Space");
  await score(arcade, 2);
  await expect(page.locator(".remarks")).not.toContainText("Races won");
  await expect(arcade.button("Share")).toBeVisible();
});

test("a cut challenge names the cause", async ({ arcade }) => {
  await arcade.open(REPLY.slice(0, -20));
  await expect(arcade.alert).toHaveText("The challenge was not opened: it has been cut short.");
});

test("a name stays text, loses its direction marks, and is asked for once", async ({
  arcade,
  page,
  newFriend,
}) => {
  await arcade.start("#/snake?mode=classic&seed=1");
  await score(arcade, 1);
  await arcade.button("Share").click();
  // The game's own keys are letters here.
  await page.keyboard.type("ryn \u202e<b>x</b>");
  await expect(page.getByText("Direction marks")).toBeVisible();
  await arcade.press("ArrowDown", "r", "ArrowUp", "Escape");
  await expect(arcade.button("Share")).toBeFocused();
  await arcade.expectPhase("over");
  await arcade.press("Space");
  await expect(page.locator("dialog")).toBeVisible();
  await arcade.press("Enter");

  const friend = await newFriend();
  await friend.follow(linkIn(await arcade.shared("Share")));
  await expect(card(friend).getByRole("heading")).toHaveText("ryn <b>x</b> scored 1 point");
  await arcade.open("#/settings");
  await expect(page.getByRole("textbox")).toHaveValue("ryn <b>x</b>");
});
