// How to reach every screen.
import { readFileSync } from "node:fs";
import { CUP, RESULTS, paste } from "./cups.js";
import { awardsUpTo } from "./ladder.js";
import { MADE_PUZZLE, solutionOf } from "./puzzles.js";
import { loseRun, watchToOffer } from "./runs.js";

export const [, MADE_SNAKE, , MADE_BREAKOUT] = readFileSync(
  "tests/fixtures/drafts-v1.txt",
  "utf8",
).split("\n");

const [REPLY, UNPROVED] = readFileSync("tests/fixtures/challenges-v1.txt", "utf8").split("\n");

export const LOBBY = readFileSync("tests/fixtures/live-v1.txt", "utf8").trim();

const finish = async (arcade, link) => {
  await arcade.start(link);
  await arcade.runUntil("over");
  await arcade.run(500);
};

const options = async (arcade, link) => {
  await arcade.open(link);
  await arcade.page.locator(".footer button").first().click();
};

export const screens = {
  home: (arcade) => arcade.open("#/snake"),
  "a bad link": (arcade) => arcade.open("#/snake?mode=warp"),
  "a first result": (arcade) => finish(arcade, "#/snake?mode=classic"),
  "Snake's options": (arcade) => options(arcade, "#/snake?mode=wrap"),
  Snake: (arcade) => arcade.start("#/snake?seed=1"),
  "Mix's title": (arcade) =>
    arcade.open("#/snake?mode=mix&edges=wall&foods=3&twists=portal,gold&maze=2&goal=25"),
  "Mix's options": (arcade) => options(arcade, "#/snake?mode=mix&twists=fog"),
  Mix: (arcade) => arcade.start("#/snake?mode=mix&foods=3&twists=poison,key,fog&goal=25&seed=1"),
  "a goal's result": async (arcade) => {
    await arcade.start("#/snake?mode=mix&foods=5&goal=25&pace=fast&autopilot=1&seed=1");
    await arcade.runUntil("over", 5000);
    await arcade.run(500);
  },
  "the arena's options": (arcade) => options(arcade, "#/snake?mode=arena"),
  "the arena": (arcade) => arcade.start("#/snake?mode=arena&players=2&rivals=2&habits=1&seed=1"),
  "the Journey's title": (arcade) => arcade.open("#/snake?mode=journey"),
  "a stage": (arcade) => arcade.start("#/snake?mode=journey&stage=24"),
  "a stage's result": async (arcade) => {
    await arcade.start("#/snake?mode=journey&stage=1&pace=step");
    await arcade.solve(1);
    await arcade.run(500);
  },
  "a world's title card": (arcade) => arcade.start("#/snake?mode=journey&stage=7"),
  "a third loss": async (arcade) => {
    await arcade.start("#/snake?mode=journey&stage=1&pace=step");
    for (let loss = 0; loss < 3; loss++) {
      await arcade.press("r");
      await arcade.loseFirstStage();
    }
  },
  "a hint": (arcade) => arcade.page.locator(".minor button").last().click(),
  "the map": (arcade) => arcade.open("#/journey"),
  "the ending": async (arcade) => {
    await arcade.page.evaluate(() => {
      const profile = JSON.parse(localStorage["tricade.v2.profile"]);
      for (let stage = 1; stage < 30; stage++) (profile.awards ??= {})[`stage/${stage}`] ??= 1;
      localStorage["tricade.v2.profile"] = JSON.stringify(profile);
    });
    await arcade.reload();
    await arcade.start("#/snake?mode=journey&stage=30&pace=step");
    await arcade.solve(30);
    await arcade.run(500);
  },
  "the finished map": (arcade) => arcade.open("#/journey"),
  "the puzzles' title": (arcade) => arcade.open("#/snake?mode=puzzle"),
  "a puzzle": (arcade) => arcade.start("#/snake?mode=puzzle&puzzle=32"),
  "a puzzle's hint": async (arcade) => {
    await arcade.steer("DLLU");
    await arcade.press("h");
    await arcade.page.locator(".puzzle-bar .advised").waitFor();
  },
  "a puzzle's result": async (arcade) => {
    await arcade.start("#/snake?mode=puzzle&puzzle=1");
    await arcade.steer(solutionOf(1));
    await arcade.run(500);
  },
  puzzles: (arcade) => arcade.open("#/puzzles"),
  "a made puzzle's title": (arcade) => arcade.open(`#/snake?${MADE_PUZZLE}`),
  "a puzzle in the editor": async (arcade) => {
    await arcade.page.locator(".level-card button").click();
    await arcade.page.locator("[data-check=solvable]").waitFor();
  },
  "a puzzle's test": (arcade) => arcade.page.locator(".test").click(),
  watching: (arcade) => arcade.start("#/snake?mode=maze&autopilot=1"),
  paused: (arcade) => arcade.press("p"),
  "game over": (arcade) => finish(arcade, "#/snake?mode=classic&pace=fast"),
  "a replay": async (arcade) => {
    await arcade.open(
      `#${(await arcade.page.locator("[data-share-link]").inputValue()).split("#")[1]}`,
    );
    await arcade.press("p");
  },
  "a replay's end": async (arcade) => {
    await arcade.press("p");
    await arcade.runUntil("over");
    await arcade.run(500);
  },
  "a race": (arcade) => arcade.press("t"),
  "a race's verdict": async (arcade) => {
    await arcade.runUntil("over");
    await arcade.run(500);
  },
  "a paused round": async (arcade) => {
    await arcade.start("#/snake?mode=portal&seed=1&length=200");
    await arcade.run(250);
    await arcade.press("p");
  },
  "a title with rounds to continue": (arcade) =>
    arcade.page.locator(".minor button").first().click(),
  records: async (arcade) => {
    await arcade.open("#/records");
    await arcade.page.locator("[type=file]").setInputFiles("tests/fixtures/backup-v1.tricade");
    await arcade.page.locator(".record-row").first().waitFor();
  },
  more: (arcade) => arcade.open("#/more"),
  unfinished: (arcade) => arcade.open("#/unfinished"),
  daily: async (arcade) => {
    await arcade.open("#/daily");
    await arcade.page.locator(".calendar").waitFor();
  },
  "an earlier month": (arcade) => arcade.page.locator(".month button").first().click(),
  "a daily's result": async (arcade) => {
    await arcade.open("#/snake?mode=daily&autopilot=1");
    await arcade.press("Space", "=", "=", "=");
    await arcade.runUntil("over");
    await arcade.run(500);
  },
  "Pong's title": (arcade) => arcade.open("#/pong?mode=versus"),
  "Pong's countdown": (arcade) => arcade.start("#/pong?mode=versus"),
  "Pong's options": (arcade) => options(arcade, "#/pong?mode=match&smash=1"),
  "two players with smash": (arcade) => arcade.start("#/pong?mode=versus&smash=1"),
  "the ladder's title": (arcade) => arcade.open("#/pong?mode=ladder&rung=3"),
  "the first rung": (arcade) => arcade.start("#/pong?mode=ladder&rung=1"),
  "a lost rung": (arcade) => finish(arcade, "#/pong?mode=ladder&rung=6&seed=1"),
  "the ladder": (arcade) => arcade.open("#/ladder"),
  "the climbed ladder": async (arcade) => {
    await arcade.page.evaluate((awards) => {
      const profile = JSON.parse(localStorage["tricade.v2.profile"]);
      profile.awards = { ...profile.awards, ...awards };
      localStorage["tricade.v2.profile"] = JSON.stringify(profile);
    }, awardsUpTo(8));
    await arcade.reload();
  },
  "Breakout's title": (arcade) => arcade.open("#/breakout?mode=classic"),
  Breakout: (arcade) => arcade.start("#/breakout?mode=classic"),
  "the campaign's title": (arcade) => arcade.open("#/breakout?mode=campaign&level=2"),
  "the campaign's options": (arcade) => options(arcade, "#/breakout?mode=campaign"),
  "the campaign": (arcade) => arcade.start("#/breakout?mode=campaign&level=20"),
  "a tally": async (arcade) => {
    await arcade.start("#/breakout?mode=campaign&autopilot=1&seed=1");
    while (!(await arcade.page.locator(".level-tally").count())) await arcade.run(2000);
  },
  "a run's title": (arcade) => arcade.open("#/breakout?mode=run&tier=5&perks=all"),
  "a run's options": (arcade) => options(arcade, "#/breakout?mode=run&tier=5"),
  "a lost run": async (arcade) => {
    await arcade.start("#/breakout?mode=run&seed=1");
    await loseRun(arcade);
  },
  "an offer of perks": async (arcade) => {
    await arcade.start("#/breakout?mode=run&perks=all&seed=2&autopilot=1");
    await watchToOffer(arcade);
    await arcade.press("ArrowLeft");
    await arcade.run(600);
  },
  "a paused run": async (arcade) => {
    // If the screen has been turned, the offer has come back after a pause and ignores presses again.
    await arcade.run(600);
    await arcade.page.locator("[data-perk]").first().click();
    await arcade.press("p");
  },
  perks: (arcade) => arcade.open("#/perks"),
  "Snake's editor": async (arcade) => {
    await options(arcade, "#/snake?mode=journey&stage=16");
    await arcade.page.locator(".menu-layout > .button-row button").last().click();
    await arcade.page.locator(".palette button").nth(5).click();
    await arcade.page.locator('[data-x="5"][data-y="5"]').click();
  },
  "a level's options": (arcade) => arcade.page.locator(".tools button").last().click(),
  "a test": async (arcade) => {
    await arcade.press("Escape");
    await arcade.page.locator(".test").click();
  },
  "a paused test": (arcade) => arcade.press("p"),
  "Breakout's editor": (arcade) => arcade.open("#/edit/breakout"),
  "a set's options": async (arcade) => {
    await arcade.press("Space");
    await arcade.page.locator(".tools button").last().click();
  },
  drafts: (arcade) => arcade.open("#/drafts"),
  "a made level's title": (arcade) => arcade.open(`#/snake?${MADE_SNAKE}`),
  "a made level": (arcade) => arcade.press("Space"),
  "a made set's title": (arcade) => arcade.open(`#/breakout?${MADE_BREAKOUT}`),
  "a challenge": async (arcade) => {
    await arcade.open(REPLY);
    await arcade.page.locator("h1 b").waitFor();
  },
  "a challenge's race": (arcade) => arcade.press("Space"),
  "an unproved challenge": async (arcade) => {
    await arcade.open(UNPROVED);
    await arcade.page.locator("h1 b").waitFor();
  },
  "a challenge's result": async (arcade) => {
    await arcade.press("Space");
    await arcade.runUntil("over", 5000);
    await arcade.run(500);
  },
  "the question for a name": (arcade) => arcade.page.locator(".main button").click(),
  "a picture": async (arcade) => {
    await arcade.page.locator("dialog header button").click();
    await arcade.page.locator(".links button").nth(1).click();
    await arcade.page.locator("dialog img").waitFor();
  },
  "a played daily's result": async (arcade) => {
    await arcade.start("#/snake?mode=daily&day=20513&pace=step");
    await arcade.steer("DDLLLLLLLLLLLDDDDRRRR");
    await arcade.expectPhase("over");
    await arcade.run(500);
  },
  "an empty cup": (arcade) => arcade.open(CUP),
  "a cup's invitation": (arcade) => arcade.page.locator(".invite").click(),
  "a cup's table": async (arcade) => {
    await arcade.press("Escape");
    await paste(arcade.page, [...RESULTS, RESULTS[0].slice(0, 99)].join("\n"));
    await arcade.page.locator("[data-player]").first().waitFor();
  },
  "watching everyone": async (arcade) => {
    await arcade.page.locator(".paste + .button-row button").first().click();
    await arcade.run(3000);
  },
  cups: (arcade) => arcade.open("#/cups"),
  "a new cup": (arcade) => arcade.page.locator(".cups + .button-row button").click(),
  "a live invitation": (arcade) => arcade.open(LOBBY),
  "live play turned off": async (arcade) => {
    await arcade.page.locator("[data-primary]").click();
    await arcade.alert.waitFor();
  },
  legend: (arcade) => arcade.open("#/legend"),
  settings: (arcade) => arcade.open("#/settings"),
};
