// The share of frames that come on time in each scene, with a slowed CPU. SCENE picks some by name, and
// SLOWDOWN another factor.
import { CUP, RESULTS, paste } from "../support/cups.js";

const FRAMES = 900;
const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const ON_TIME = (1000 / 60) * 1.5;

// A full wall. Its lowest rows give balls and floors, and the rest take three hits or heal.
const rows = (row) => Array.from({ length: 18 }, (_, y) => row(y)).join("\n");
const FULL_WALL = `Level:\n\n\nBricks:\n${rows((y) => (y > 15 ? "d" : "cz"[y % 2]).repeat(14))}
Bonus:\n${rows(() => "bbwbbwbbwbbwbb")}\n`;

const PLACES = ["Neon", "Meadow", "Marsh", "Vaults", "Mirrors", "Night"];
const LONG_SNAKE = { link: "#/snake?mode=wrap&pace=fast&length=100", ready: ".head" };

// Of the autopilot's first 600 seeds, this one has the most sprites and events on any wall.
const BUSIEST_RUN = { link: "#/breakout?mode=run&perks=all", seed: 539, wall: 8, ready: ".ball" };

const scenes = {
  Pong: { link: "#/pong?mode=match&opponent=hard", ready: "[data-phase=playing]" },
  "Pong, two balls": { link: "#/pong?mode=ladder&rung=5", ready: "[data-phase=playing]" },
  "Pong, the whirl": { link: "#/pong?mode=ladder&rung=8", ready: "[data-phase=playing]" },
  Breakout: { link: "#/breakout?mode=classic", ready: ".ball" },
  "Breakout, level 20": { link: "#/breakout?mode=campaign&level=20", ready: ".ball" },
  "Breakout, full wall and 8 balls": { file: FULL_WALL, ready: ".ball >> nth=7" },
  // Unlike the autopilot's, a player's round is saved as it goes.
  "Breakout, that wall with a mouse": { file: FULL_WALL, ready: ".ball >> nth=7", byHand: true },
  "Breakout, the busiest run": BUSIEST_RUN,
  "Breakout, that run with a mouse": { ...BUSIEST_RUN, byHand: true },
  "Snake, four in the Arena": { link: "#/snake?mode=arena&rivals=3&opponent=hard", ready: ".head" },
  "Snake, three Masters": {
    link: "#/snake?mode=arena&rivals=3&opponent=master&habits=1",
    ready: ".head",
  },
  "Snake, length 400": { link: "#/snake?mode=wrap&pace=fast&length=400", ready: ".head" },
  ...Object.fromEntries(
    PLACES.map((place) => [`Length 100 in ${place}`, { ...LONG_SNAKE, place }]),
  ),
  "Walls and fog": {
    link: "#/snake?mode=mix&pace=fast&maze=2&twists=fog",
    ready: ".head",
    place: "Night",
  },
  "Watch everyone": { link: "#/snake", ready: ".lane >> nth=7", results: RESULTS },
};

function record(count) {
  return new Promise((resolve) => {
    const times = [];
    const frame = (time) =>
      times.push(time) > count ? resolve(times) : requestAnimationFrame(frame);
    requestAnimationFrame(frame);
  });
}

// It looks just after each frame, when the page's layout is known and costs nothing to read.
function followLowestBall() {
  const move = () => {
    const boxes = [...document.querySelectorAll(".ball")].map((ball) =>
      ball.getBoundingClientRect(),
    );
    const [lowest] = boxes.sort((a, b) => b.y - a.y);
    const at = lowest && { clientX: lowest.x + lowest.width / 2, clientY: lowest.y };
    if (at) dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", ...at }));
    requestAnimationFrame(() => setTimeout(move));
  };
  move();
}

/** Watches a run at speed as far as the start of a wall. */
async function skipTo(page, wall) {
  const reach = (wall) =>
    page.waitForFunction(
      (wall) => document.querySelector("[data-level]")?.dataset.level >= wall,
      wall,
      { timeout: 90_000 },
    );
  const press = async (keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("====");
  await reach(wall - 1);
  await press("--");
  await reach(wall);
  await press("--");
}

async function run(
  open,
  { link = "#/breakout?mode=campaign", file, ready, byHand, place, results, seed = 1, wall },
) {
  const { page, devtools } = await open(link);
  // An earlier build may lack the mode.
  if (await page.getByRole("alert").count()) return page.close().then(() => "not in this build");
  if (place) {
    await page.evaluate(
      (place) => (localStorage["tricade.v2.profile"] = JSON.stringify({ settings: { place } })),
      place,
    );
    await page.reload();
    await page.locator("[data-game]").waitFor();
  }
  if (file) {
    await page
      .locator("[data-level-file]")
      .setInputFiles({ name: "wall", mimeType: "text/plain", buffer: Buffer.from(file) });
    await page.waitForURL(/set=/);
  }
  if (results) {
    await page.goto(page.url().split("#")[0] + CUP);
    await paste(page, results.join("\n"));
    await page.getByRole("button", { name: "Watch everyone" }).click();
  } else if (byHand && !wall) {
    await page.keyboard.press("Space");
  } else {
    await page.goto(`${page.url()}&autopilot=1&seed=${seed}`);
    await page.getByText("Autopilot").waitFor();
    await page.keyboard.press("Space");
  }
  if (wall) await skipTo(page, wall);
  if (byHand) {
    await page.locator(".ball").waitFor({ state: "attached" });
    // This launches the ball, and takes over from the autopilot.
    await page.keyboard.press("ArrowUp");
    await page.evaluate(followLowestBall);
  }
  await page.locator(ready).waitFor({ state: "attached", timeout: 90_000 });
  const bricks = await page.locator(".brick").count();
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times = await page.evaluate(record, FRAMES);
  if (await page.locator(wall ? ".info, .caption" : "[data-phase=over]").count())
    throw new Error("the round ended too soon");
  await page.close();
  const onTime = times.slice(1).filter((time, index) => time - times[index] < ON_TIME).length;
  const rate = (FRAMES * 1000) / (times.at(-1) - times[0]);
  return `${((onTime / FRAMES) * 100).toFixed(1)}% on time, ${rate.toFixed(1)} frames/s${bricks ? `, from ${bricks} bricks` : ""}`;
}

export const cases = Object.keys(scenes).filter((name) => name.includes(process.env.SCENE ?? ""));

export default async function ({ open }, name) {
  console.log(`${name}, CPU slowed ${SLOWDOWN}×: ${await run(open, scenes[name])}`);
}
