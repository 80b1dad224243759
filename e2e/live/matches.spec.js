import { expect, gather, sameResult, start, steerIntoWalls, test } from "../support/live.js";
import { startRelay } from "../support/servers.js";

async function paddles(player) {
  const [own, other] = await Promise.all(
    [".paddle.player", ".paddle:not(.player)"].map((name) =>
      player.page.locator(name).boundingBox(),
    ),
  );
  return { isOwnBelow: own.y > other.y, isOwnLeft: own.x < other.x - 50 };
}

test("a Pong match has each own paddle below, and ends as a replay that sets no record", async ({
  players,
}) => {
  const both = await players("Ann", "Bo");
  const [host, guest] = both;
  await gather("Pong", both);
  await expect(host.seats).toHaveText([/Ann.*Host/, /Bo\d+ ms/]);
  const saved = await Promise.all(both.map((player) => player.savedData()));
  await start(both);
  await guest.page.keyboard.down("ArrowLeft");
  await expect.poll(() => paddles(guest)).toEqual({ isOwnBelow: true, isOwnLeft: true });
  expect(await paddles(host)).toEqual({ isOwnBelow: true, isOwnLeft: false });

  const link = await sameResult(both);
  // A live match has a random seed, and either of the two still paddles can win it.
  const [ann, bo] = await Promise.all(both.map((player) => player.number("score")));
  expect(Math.max(ann, bo)).toBe(7);
  for (const [player, score, heading] of [
    [host, `${ann}–${bo}`, ann > bo ? "You win" : "Bo wins"],
    [guest, `${bo}–${ann}`, ann > bo ? "Ann wins" : "You win"],
  ]) {
    await expect(player.page.locator(".score b")).toHaveText(score);
    await expect(player.page.getByRole("dialog")).toHaveAccessibleName(heading);
  }
  expect(await Promise.all(both.map((player) => player.savedData()))).toEqual(saved);

  await guest.button("Lobby").click();
  await expect(guest.seats).toHaveCount(2);
  await guest.follow(link);
  await guest.press("+", "+", "+", "+");
  await guest.expectPhase("over");
  await expect(guest.page.locator(".score b")).toHaveText(`${ann}–${bo}`);
});

test("three devices play the Arena, one reloads in the middle, and all play a rematch", async ({
  players,
}) => {
  const all = await players("Ann", "Bo", "Cy");
  const [host, ...guests] = all;
  await gather("Arena", all);
  await host.choose("Pace", "Fast");
  await steerIntoWalls(guests);
  await start(all);
  await expect(guests[1].page.locator(".name-tag")).toHaveText(["Ann", "Bo", "You"]);

  await expect(host.page.locator(".score b")).toHaveText("1–0");
  await guests[0].page.goto("about:blank");
  await expect(host.hold).toContainText("Waiting for Bo");
  await guests[0].page.goBack();
  await guests[0].page.reload();
  await steerIntoWalls([guests[0]]);
  await expect(guests[0].page.locator(".score b")).toHaveText("0–1");
  const first = await sameResult(all);
  await expect(host.page.getByRole("dialog").getByRole("listitem")).toHaveText([
    "Ann3",
    "Bo0",
    "Cy0",
  ]);

  await guests[0].button("Rematch").click();
  await expect(host.page.getByText("Ready for a rematch: Bo")).toBeVisible();
  await host.press("r");
  await expect(host.page.getByText("Waiting for Cy")).toBeVisible();
  await guests[1].button("Rematch").click();
  for (const player of all) await expect(player.page.getByRole("dialog")).toBeHidden();
  expect(await sameResult(all)).not.toBe(first);
});

test("a match goes through the relay alone", async ({ players, site }) => {
  const relay = await startRelay();
  try {
    Object.assign(site.network, { iceServers: [relay.iceServer], iceTransportPolicy: "relay" });
    const both = await players("Ann", "Bo");
    await gather("Arena", both);
    await both[0].choose("Pace", "Fast");
    await steerIntoWalls([both[1]]);
    await start(both);
    await sameResult(both);
  } finally {
    await relay.close();
  }
});

test("a pause holds the match, and after a long absence a rival has the seat", async ({
  players,
}) => {
  const both = await players("Ann", "Bo");
  const [host, guest] = both;
  await gather("Pong", both);
  await host.choose("Smash and spin", "Off");
  await start(both);
  await guest.press("p");
  await expect(host.hold).toContainText("Waiting for Bo");
  await guest.button("Resume").click();
  await host.expectPhase("playing");

  const wake = await guest.suspend();
  await expect(host.hold).toHaveAttribute("data-hold", "5");
  await expect(host.page.locator(".live-bar li").last()).toContainText("rival");
  await wake();
  await guest.expectTrouble("replaced");
  await expect(guest.page.getByText("A match is under way")).toBeVisible();
});

test("a changed checksum stops the match with a message, and loses nothing saved", async ({
  players,
}) => {
  const both = await players("Ann", "Bo");
  const FRAMES = 2;
  await both[1].tamper(`(bytes) => bytes[4] === ${FRAMES} && bytes[bytes.length - 1]++`);
  await gather("Pong", both);
  const saved = await Promise.all(both.map((player) => player.savedData()));
  await both[0].button("Start").click();
  for (const player of both) await player.expectTrouble("mismatch");
  await expect(both[0].button("Start")).toBeEnabled();
  expect(await Promise.all(both.map((player) => player.savedData()))).toEqual(saved);
});
