import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, test } from "../support/arcade.js";
import { pixelsOf } from "../support/pixels.js";

async function pictureOf(arcade) {
  await arcade.run(500);
  await arcade.button("Picture").click();
  const picture = PNG.sync.read(await arcade.saved("Save picture"));
  await arcade.press("Escape");
  return picture;
}

/** The rows of pixels that show the board. */
const boardIn = ({ data, width }) => data.subarray(4 * width * 200, 4 * width * 840);

test("a result is saved as a PNG of its board, in the colours of its place", async ({
  arcade,
  site,
}) => {
  site.policy = readFileSync("docs/deploying.md", "utf8").match(/default-src .*/)[0];
  await arcade.start("#/snake?mode=journey&stage=1&pace=step");
  await arcade.solve(1);
  const picture = await pictureOf(arcade);
  expect([picture.width, picture.height]).toEqual([1080, 1200]);
  const [grass, snake, meals, result] = [0xb6e374, 0x0f63de, 0xd81e2b, 0xffd84a];
  for (const colour of [grass, snake, meals, result]) {
    expect(pixelsOf(picture, colour), colour.toString(16)).toBeGreaterThan(1500);
  }
});

test("two routes give two pictures, except through a daily board", async ({ arcade }) => {
  for (const [link, routes, differs] of [
    ["#/snake?mode=classic&pace=step&seed=1", ["R".repeat(11), "L".repeat(12)], true],
    ["#/snake?mode=daily&pace=step", ["U", "RRRRRUUU"], false],
  ]) {
    const boards = [];
    for (const route of routes) {
      await arcade.start(link);
      await arcade.steer(route);
      await arcade.expectPhase("over");
      boards.push(boardIn(await pictureOf(arcade)));
      await arcade.press("n");
    }
    expect(!boards[0].equals(boards[1]), link).toBe(differs);
  }
});

test("a picture goes to the system's share sheet where that takes files", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) =>
      void (window.sent = [file.name, file.type, file.size > 9000]);
  });
  await arcade.start("#/breakout?mode=classic&seed=1");
  await arcade.press("Space");
  await arcade.runUntil("over", 3000);
  await arcade.run(500);
  await arcade.button("Picture").click();
  await page.locator("dialog").getByRole("button", { name: "Share" }).click();
  await expect
    .poll(() => page.evaluate(() => window.sent))
    .toEqual(["tricade-breakout.png", "image/png", true]);
});

test("links preview with a picture of 1200 by 630", async ({ arcade, page, site }) => {
  await arcade.open();
  const name = await page.locator('[property="og:image"]').getAttribute("content");
  const { width, height } = PNG.sync.read(await (await page.request.get(site.url + name)).body());
  expect([width, height]).toEqual([1200, 630]);
  expect(readFileSync(".github/workflows/pages.yml", "utf8")).toContain(`$SITE/${name}`);
});
