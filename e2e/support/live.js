// Players of live matches, each in a Chromium process of their own, on the real clock.
import { networkInterfaces } from "node:os";
import { chromium, expect, test as base } from "@playwright/test";
import { Arcade, faultsOf } from "./arcade.js";
import { DEAD_TRACKER, startTracker } from "./servers.js";
import { launchOptions, serve } from "./site.js";

export { expect };

const ARGUMENTS = [
  "--allow-loopback-in-peer-connection",
  "--disable-features=WebRtcHideLocalIpsWithMdns",
];

export class Player extends Arcade {
  constructor(page, site) {
    super(page, site);
    this.seats = page.locator("[data-lobby] [data-seat]");
    this.trouble = page.locator("[data-trouble]");
    this.hold = page.locator("[data-hold]");
  }

  static async launch(site, name, context = {}) {
    const browser = await chromium.launch({ ...launchOptions, args: ARGUMENTS });
    const page = await browser.newPage({
      viewport: { width: 640, height: 600 },
      locale: "en",
      serviceWorkers: "block",
      reducedMotion: "reduce",
      // Without it Chromium offers no loopback address.
      permissions: ["microphone"],
      ...context,
    });
    const player = Object.assign(new Player(page, site), { browser, faults: faultsOf(page) });
    await page.goto(`${site.url}licenses.html`);
    await page.evaluate(
      (json) => (localStorage["tricade.v2.profile"] = json),
      JSON.stringify({ settings: { name } }),
    );
    return player;
  }

  settle() {}

  /** Opens a lobby, and returns its link. */
  async invite(game) {
    await this.open();
    await this.button("Friends").click();
    await this.page.getByRole("group", { name: game }).getByRole("button").click();
    return this.link("live-link");
  }

  async join(link) {
    await this.follow(link);
    await this.button("Join").click();
  }

  choose(field, choice) {
    return this.page
      .getByRole("group", { name: field })
      .getByRole("button", { name: choice })
      .click();
  }

  expectTrouble(kind) {
    return expect(this.trouble).toHaveAttribute("data-trouble", kind);
  }

  /** A headless browser's tabs are always on show. */
  setHidden(isHidden) {
    return this.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, isHidden);
  }

  /** As a phone does to a page in the background: no script runs until the returned function is called. */
  async suspend() {
    await this.setHidden(true);
    const devtools = await this.page.context().newCDPSession(this.page);
    await devtools.send("Debugger.enable");
    await devtools.send("Debugger.pause");
    return async () => {
      await devtools.detach();
      await this.setHidden(false);
    };
  }

  /** From the next page on, `change` may alter the bytes of each packet that this player sends. */
  tamper(change) {
    return this.page.addInitScript(`{
      const { send } = RTCDataChannel.prototype;
      RTCDataChannel.prototype.send = function (packet) {
        const bytes = packet.slice();
        (${change})(bytes);
        send.call(this, bytes);
      };
    }`);
  }

  savedData() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

/** Returns the replay's link, once every player has the same result. */
export async function sameResult(players) {
  const links = [];
  for (const player of players) {
    await expect(player.screen).toHaveAttribute("data-phase", "over", { timeout: 120_000 });
    links.push(await player.link("share-link"));
  }
  expect(new Set(links).size).toBe(1);
  expect(links[0]).toContain("#/replay/");
  return links[0];
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  tracker: async ({}, use) => {
    expect(Object.keys(networkInterfaces()), "run this with scripts/test live").toEqual(["lo"]);
    const tracker = await startTracker();
    await use(tracker);
    tracker.close();
  },
  site: async ({ tracker }, use) => {
    const site = await serve();
    site.network = { trackers: [tracker.url], iceServers: [] };
    await use(site);
    site.close();
  },
  /** Gives a player for each name. */
  players: async ({ site }, use) => {
    const all = [];
    await use(async (...names) => {
      for (const name of names) all.push(await Player.launch(site, name));
      return all.slice(-names.length);
    });
    await Promise.all(all.map(({ browser }) => browser.close()));
    const faults = all.flatMap(({ faults }) => faults);
    expect(faults.filter((fault) => !fault.includes(DEAD_TRACKER))).toEqual([]);
  },
});

/** Brings the players into the first one's lobby, in their order. Returns its link. */
export async function gather(game, [host, ...guests]) {
  const link = await host.invite(game);
  for (const [index, guest] of guests.entries()) {
    await guest.join(link);
    await expect(guest.seats).toHaveCount(index + 2);
  }
  return link;
}

export async function start(players) {
  await players[0].button("Start").click();
  for (const player of players) await player.screen.waitFor();
}

/** Each of the losers turns towards the nearest wall, in every bout. */
export function steerIntoWalls(losers) {
  const steer = () =>
    new MutationObserver(() => {
      const tag = document.querySelector(".name-tag.own");
      if (!tag || tag.dataset.steered) return;
      tag.dataset.steered = "yes";
      const [x, y] = [parseInt(tag.style.left), parseInt(tag.style.top)];
      const ways = y < 50 ? ["ArrowLeft", "ArrowUp"] : ["ArrowDown", "ArrowRight"];
      const code = ways[Number(x > 50)];
      for (const type of ["keydown", "keyup"]) {
        document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
      }
    }).observe(document.body, { childList: true, subtree: true });
  return Promise.all(losers.map(({ page }) => page.evaluate(steer)));
}
