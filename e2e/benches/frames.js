// The share of frames that come on time in each ball game, at full speed and with a slowed CPU.
const FRAMES = 900;
const ON_TIME = (1000 / 60) * 1.5;

// A full wall. Its lowest rows give balls and floors, and the rest take three hits or heal.
const rows = (row) => Array.from({ length: 18 }, (_, y) => row(y)).join("\n");
const FULL_WALL = `Level:\n\n\nBricks:\n${rows((y) => (y > 15 ? "d" : "cz"[y % 2]).repeat(14))}
Bonus:\n${rows(() => "bbwbbwbbwbbwbb")}\n`;

const scenes = {
  Pong: { link: "#/pong?mode=match&opponent=hard", ready: "[data-phase=playing]" },
  Breakout: { link: "#/breakout?mode=classic", ready: ".ball" },
  "Breakout, level 20": { link: "#/breakout?mode=campaign&level=20", ready: ".ball" },
  "Breakout, full wall and 8 balls": {
    file: FULL_WALL,
    ready: ".sprites > :nth-child(8 of .ball)",
  },
};

function record(count) {
  return new Promise((resolve) => {
    const times = [];
    const frame = (time) =>
      times.push(time) > count ? resolve(times) : requestAnimationFrame(frame);
    requestAnimationFrame(frame);
  });
}

async function run(open, { link = "#/breakout?mode=campaign", file, ready }, slowdown) {
  const { page, devtools } = await open(link);
  if (file) {
    await page
      .locator("[data-level-file]")
      .setInputFiles({ name: "wall", mimeType: "text/plain", buffer: Buffer.from(file) });
    await page.waitForURL(/set=/);
  }
  await page.goto(`${page.url()}&autopilot=1&seed=1`);
  await page.getByText("Autopilot").waitFor();
  await page.keyboard.press("Space");
  await page.locator(ready).waitFor({ state: "attached", timeout: 90_000 });
  const bricks = await page.locator(".brick").count();
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  const times = await page.evaluate(record, FRAMES);
  await page.close();
  const onTime = times.slice(1).filter((time, index) => time - times[index] < ON_TIME).length;
  const rate = (FRAMES * 1000) / (times.at(-1) - times[0]);
  return `${((onTime / FRAMES) * 100).toFixed(1)}% on time, ${rate.toFixed(1)} frames/s, from ${bricks} bricks`;
}

export default async function ({ open }) {
  for (const [name, scene] of Object.entries(scenes)) {
    for (const slowdown of scene.file ? [1, 4] : [4]) {
      console.log(`${name}, CPU slowed ${slowdown}×: ${await run(open, scene, slowdown)}`);
    }
  }
}
