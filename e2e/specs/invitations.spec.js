// Live play as far as it goes without a tracker. The rest is in ../live/.
import { expect, test } from "../support/arcade.js";
import { LOBBY } from "../support/screens.js";

test("a site with no trackers says that live play is off, and opens no connection", async ({
  arcade,
  page,
}) => {
  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket.url()));
  await arcade.open(LOBBY);
  await arcade.press("Space");
  await expect(arcade.alert).toHaveText("Live play is turned off on this site.");
  await arcade.button("Back").click();
  await page.getByRole("group", { name: "Arena" }).getByRole("button", { name: "Invite" }).click();
  await expect(arcade.alert).toHaveText("Live play is turned off on this site.");
  expect(page.url()).toMatch(/#\/live\/live1-/);
  await arcade.button("Send a challenge instead").click();
  await arcade.expectPhase("countdown");
  expect(sockets).toEqual([]);
});

test("settings that are wrong, and a browser without WebRTC, are named as the cause", async ({
  arcade,
  page,
  site,
}) => {
  const trackers = ["ws://127.0.0.1:1080"];
  for (const [network, prepare, trouble] of [
    [{ trackers: "all" }, () => {}, "bad-settings"],
    [{ trackers, iceServers: [{ urls: "nonsense" }] }, () => {}, "bad-settings"],
    [{ trackers }, () => delete window.RTCPeerConnection, "unsupported"],
    [{ trackers }, () => delete Crypto.prototype.subtle, "unsupported"],
  ]) {
    site.network = network;
    await arcade.follow(site.url + LOBBY);
    await page.evaluate(prepare);
    await arcade.button("Join").click();
    await expect(page.locator("[data-trouble]")).toHaveAttribute("data-trouble", trouble);
  }
});

test("a cut invitation says so", async ({ arcade }) => {
  await arcade.open(LOBBY.slice(0, -9));
  await expect(arcade.alert).toContainText("The lobby was not opened");
});
