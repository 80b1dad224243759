// A page with a fake clock and seeded randomness. Every test fails on a console error or a failed request.
import { readFileSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { seedRandomness } from "./randomness.js";
import { serve } from "./site.js";

export { expect };

const SOLUTIONS = readFileSync("tests/fixtures/journey-1-solutions.txt", "utf8").split("\n");
const ARROWS = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];

export class Arcade {
  constructor(page, site) {
    this.page = page;
    this.site = site;
    this.screen = page.locator("[data-game][data-phase]");
    this.alert = page.getByRole("alert");
  }

  async freezeClock(time = "2026-03-01T12:00:00Z") {
    // Paused before anything else, it starts each page at the same `performance.now()`. Frames come at
    // its multiples of 16, so any real time in it would move them against the ticks from run to run.
    await this.page.clock.pauseAt(Date.now() + 60_000);
    await this.page.clock.setSystemTime(time);
  }

  async open(fragment = "") {
    await this.page.goto(this.site.url + fragment);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  async ready() {
    await this.page.locator("main:not(.splash)").waitFor();
    await this.settle();
  }

  async start(fragment) {
    await this.open(fragment);
    await this.press("Space");
    await expect(this.screen).not.toHaveAttribute("data-phase", "title");
  }

  // Yew yields to a zero-delay timer in the middle of a long render.
  settle() {
    return this.page.clock.runFor(0);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  run(milliseconds) {
    return this.page.clock.runFor(milliseconds);
  }

  /** A ball game's next step, and the frame that shows it. */
  nextStep() {
    return this.run(10 + 16);
  }

  async runUntil(phase, stride = 500) {
    for (let i = 0; i < 2000 && (await this.screen.getAttribute("data-phase")) !== phase; i++) {
      await this.run(stride);
    }
    await this.expectPhase(phase);
  }

  expectPhase(phase) {
    return expect(this.screen).toHaveAttribute("data-phase", phase);
  }

  async number(name) {
    return Number(await this.page.locator(`[data-${name}]`).getAttribute(`data-${name}`));
  }

  cell(kind) {
    return this.page
      .locator(`.box.${kind}`)
      .first()
      .evaluate((box) => [Number(box.dataset.x), Number(box.dataset.y)]);
  }

  /** The centre of something in a ball game, as a share of the court's width. */
  async across(selector) {
    await this.run(50);
    const [court, box] = [
      await this.page.locator(".court").boundingBox(),
      await this.page.locator(selector).boundingBox(),
    ];
    return (box.x + box.width / 2 - court.x) / court.width;
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  /** From a title to a screen that is listed under More. */
  async more(name) {
    await this.button("More").click();
    await this.button(name).click();
  }

  /** From a title into a round that the computer plays. */
  async watch() {
    await this.button("Options").click();
    await this.button("Watch").click();
  }

  /** The link in one of the inputs that hold one, such as `challenge-link`. */
  link(name) {
    return this.page.locator(`input[data-${name}]`).inputValue();
  }

  /** Opens a whole link, as one does that comes in a chat. */
  async follow(link) {
    await this.page.goto("about:blank");
    await this.page.goto(link);
    await this.ready();
  }

  /** Presses a button that shares, and returns what it has copied. `name` answers the question for one. */
  async shared(button, name) {
    await this.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.button(button).click();
    if (name !== undefined) {
      await this.page.getByRole("textbox", { name: "Your name" }).fill(name);
      await this.press("Enter");
    }
    const copied = () => this.page.evaluate(() => navigator.clipboard.readText());
    await expect.poll(copied).not.toBe("");
    return copied();
  }

  /** Presses a button that saves a file, and returns that file's bytes. */
  async saved(button) {
    const download = this.page.waitForEvent("download");
    await this.button(button).click();
    return readFileSync(await (await download).path());
  }

  /** From a title into today's challenge of a game. */
  async playDaily(game) {
    await this.page.locator(".footer .today").click();
    await this.page
      .getByRole("group", { name: game })
      .getByRole("button", { name: "Play" })
      .click();
  }

  /** Gives every page from now on this profile, if it has none. */
  withProfile(profile) {
    return this.page.addInitScript(
      (json) => void (localStorage["tricade.v2.profile"] ??= json),
      JSON.stringify(profile),
    );
  }

  /** Runs into a hedge of the first stage, at the step pace, and waits for the buttons. */
  async loseFirstStage() {
    await this.steer("RRRRRRRDD");
    await this.expectPhase("over");
    await this.run(500);
  }

  /** Whether the round behind a title changes in the next four seconds. */
  async backdropMoves() {
    const before = await this.page.locator(".backdrop").innerHTML();
    await this.run(4000);
    return before !== (await this.page.locator(".backdrop").innerHTML());
  }

  /** Leaves no room in storage, with values that the game cannot evict. */
  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(key, "x".repeat(size));
        } catch {
          size = Math.floor(size / 2);
        }
      }
    });
  }

  /** Presses a key for each letter of URDL, at the step pace. */
  async steer(letters) {
    const turn = await this.page.locator(".game-board.turned").count();
    await this.press(...[...letters].map((letter) => ARROWS[("URDL".indexOf(letter) + turn) % 4]));
    await this.settle();
  }

  /** Plays the three-star solution of a stage that is at the step pace, after the moves already made. */
  async solve(stage, made = 0) {
    await this.steer(SOLUTIONS[stage - 1].slice(made));
    await this.expectPhase("over");
  }

  /** Steers to the food with real keys until the score is `target`. */
  async eat(target, period = (score) => Math.max(100, 250 - 50 * Math.floor(score / 5))) {
    for (let score; (score = await this.number("score")) < target;) {
      await this.expectPhase("playing");
      await this.press(await this.page.evaluate(keyTowardsFood));
      await this.run(period(score));
    }
  }
}

function keyTowardsFood() {
  const at = (box) => [Number(box.dataset.x), Number(box.dataset.y)];
  const [[x, y], [foodX, foodY]] = [".head", ".food"].map((kind) =>
    at(document.querySelector(kind)),
  );
  const moves = {
    ArrowUp: [x, y - 1],
    ArrowDown: [x, y + 1],
    ArrowLeft: [x - 1, y],
    ArrowRight: [x + 1, y],
  };
  const cost = ([toX, toY]) =>
    document.querySelector(`.box[data-x="${toX}"][data-y="${toY}"]:not(.snake, .wall)`)
      ? Math.abs(toX - foodX) + Math.abs(toY - foodY)
      : 999;
  return Object.keys(moves).sort((a, b) => cost(moves[a]) - cost(moves[b]))[0];
}

/** Returns the list to which a page's errors and failed requests are added. */
export function faultsOf(page) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
  return faults;
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },
  arcade: async ({ page, site }, use) => {
    const faults = faultsOf(page);
    const arcade = new Arcade(page, site);
    await arcade.freezeClock();
    await seedRandomness(page.context(), 0);
    await use(arcade);
    expect(faults).toEqual([]);
  },
  /** Gives another player, in a browser context of their own, each time that it is called. */
  newFriend: async ({ browser, site }, use) => {
    const friends = [];
    await use(async () => {
      const page = await browser.newPage({ serviceWorkers: "block" });
      friends.push({ page, faults: faultsOf(page) });
      const arcade = new Arcade(page, site);
      await arcade.freezeClock();
      await seedRandomness(page.context(), friends.length);
      return arcade;
    });
    await Promise.all(friends.map(({ page }) => page.close()));
    expect(friends.flatMap(({ faults }) => faults)).toEqual([]);
  },
});
