import { expect, gather, test } from "../support/live.js";
import { DEAD_TRACKER } from "../support/servers.js";

/** Runs `steps`, which must leave the players' saved data as it was. */
async function losingNothing(all, steps) {
  const savedData = () => Promise.all(all.map((player) => player.savedData()));
  for (const player of all) await player.open();
  const before = await savedData();
  await steps();
  expect(await savedData()).toEqual(before);
}

test("nothing connects before Invite or Join, and the tracker learns no secret, name or offer", async ({
  players,
  tracker,
}) => {
  const both = await players("Annabel", "Bartholomew");
  const [host, guest] = both;
  const requests = [];
  for (const { page } of both) {
    page.on("request", (request) => requests.push(request.url()));
    await page.addInitScript(() => {
      window.descriptions = [];
      window.connections = 0;
      window.RTCPeerConnection = class extends RTCPeerConnection {
        constructor(...options) {
          super(...options);
          window.connections++;
        }
        setRemoteDescription(description) {
          window.descriptions.push(description.sdp);
          return super.setRemoteDescription(description);
        }
      };
    });
  }
  await host.open("#/cups");
  await expect(host.page.getByText("will see this device's address")).toBeVisible();
  expect(await host.page.evaluate(() => window.connections)).toBe(0);
  expect(requests.filter((url) => url.endsWith("network.json"))).toEqual([]);
  expect(tracker.sockets).toHaveLength(0);

  const link = await host.invite("Arena");
  await expect.poll(() => tracker.heard.length).toBe(1);
  await guest.follow(link);
  await expect(guest.page.getByText("will see this device's address")).toBeVisible();
  expect(await guest.page.evaluate(() => window.connections)).toBe(0);
  expect(requests.filter((url) => url.endsWith("network.json"))).toHaveLength(1);
  expect(tracker.sockets).toHaveLength(1);
  await guest.button("Join").click();
  await expect(guest.seats).toHaveCount(2);

  const sealed = tracker.heard.flatMap((text) => [...text.matchAll(/"sdp":"([^"]*)"/g)]);
  expect(sealed.length).toBeGreaterThan(1);
  const seen = Buffer.concat([
    Buffer.from(tracker.heard.join()),
    ...sealed.map(([, sdp]) => Buffer.from(sdp, "base64")),
  ]);
  const code = link.match(/live1-\d+-(.*).{8}$/)[1];
  const secret = Buffer.from(code, "base64url").subarray(1);
  const [offer] = await host.page.evaluate(() => window.descriptions);
  const password = offer.match(/ice-pwd:(\S+)/)[1];
  const hidden = [
    code,
    secret,
    secret.toString("hex", 0, 5),
    password,
    "a=candidate",
    "Annabel",
    "Bartholomew",
  ];
  expect(hidden.filter((part) => seen.includes(part))).toEqual([]);
});

test("the lobby outlasts a host that sleeps, loses its tracker, and reloads", async ({
  players,
  tracker,
}) => {
  const [host, guest] = await players("Ann", "Bo");
  const link = await host.invite("Arena");
  await host.choose("Board", "Small");
  await expect.poll(() => tracker.heard.length).toBe(1);
  const wake = await host.suspend();
  tracker.dropAll();
  await guest.join(link);
  await guest.expectTrouble("no-answer");
  await wake();
  await expect(guest.seats).toHaveCount(2);

  await host.setHidden(true);
  await expect(guest.seats.first()).toContainText("Away");
  await host.reload();
  await expect(host.button("Start")).toBeEnabled();
  await expect(host.button("Small")).toHaveAttribute("aria-pressed", "true");
  await expect(guest.trouble).toBeHidden();
});

test("a first tracker that is down does no harm, and names are text", async ({ players, site }) => {
  site.network.trackers.unshift(DEAD_TRACKER);
  const both = await players("Ann", "");
  await gather("Pong", both);
  await expect(both[0].seats.last()).toContainText("Player 2");
  await both[1].page.getByRole("textbox", { name: "Your name" }).fill("<b>{name}</b>");
  await expect(both[0].seats.last()).toContainText("<b>{name}</b>");
  await expect(both[0].trouble).toBeHidden();
});

test("no tracker answers, and a challenge is offered", async ({ players, site }) => {
  site.network.trackers = [DEAD_TRACKER];
  const both = await players("Ann", "Bo");
  const [host, guest] = both;
  await losingNothing(both, async () => {
    await guest.join(await host.invite("Arena"));
    for (const player of both) await player.expectTrouble("no-tracker");
  });
  await guest.button("Send a challenge instead").click();
  await expect(guest.page.locator(".bout-tally")).toBeVisible();
});

test("no route between the peers", async ({ players, site }) => {
  // With no relay to use, neither has an address to offer.
  site.network.iceTransportPolicy = "relay";
  const both = await players("Ann", "Bo");
  await losingNothing(both, async () => {
    await both[1].join(await both[0].invite("Pong"));
    await both[1].expectTrouble("no-route");
    await both[0].expectTrouble("guest-without-route");
    await expect(both[1].button("Send a challenge instead")).toBeVisible();
  });
});

test("a full lobby, and an ended one", async ({ players }) => {
  const all = await players("Ann", "Bo", "Cy");
  const [host, guest, latecomer] = all;
  await losingNothing(all, async () => {
    await latecomer.join(await gather("Pong", [host, guest]));
    await latecomer.expectTrouble("full");
    await guest.button("Back").click();
    await expect(latecomer.seats).toHaveText([/Ann/, /Cy/]);
    await host.page.goBack();
    await latecomer.expectTrouble("ended");
    await host.page.goForward();
    await latecomer.button("Try again").click();
    await expect(latecomer.seats).toHaveText([/Ann/, /Cy/]);
  });
});

test("another version", async ({ players }) => {
  const both = await players("Ann", "Bo");
  for (const player of both) await player.tamper((bytes) => bytes[0]++);
  await losingNothing(both, async () => {
    await both[1].join(await both[0].invite("Pong"));
    await both[1].expectTrouble("other-version");
    await both[0].expectTrouble("guest-of-other-version");
  });
});
