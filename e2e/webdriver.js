// Plays the release build through WebDriver: node e2e/webdriver.js firefox|webkit
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { PNG } from "pngjs";
import { By, Key, until } from "selenium-webdriver";
import { drivers } from "./support/drivers.js";
import { pixelsOf } from "./support/pixels.js";
import { serve } from "./support/site.js";

const PATIENCE = 60_000;

const site = await serve();
const browser = await drivers[process.argv[2]]();
after(() => browser.quit().finally(site.close));

const find = (selector) => browser.wait(until.elementLocated(By.css(selector)), PATIENCE);
const press = (...keys) =>
  browser
    .actions()
    .sendKeys(...keys)
    .perform();
const number = async (name) => Number(await find(`[data-${name}]`).getAttribute(`data-${name}`));

async function start(game, options) {
  await browser.get(`${site.url}#/${game}?${options}`);
  await find(`[data-game=${game}][data-phase=title] [data-primary]:focus`);
  await press(Key.SPACE);
  await find("[data-phase=playing], [data-phase=countdown]");
}

async function expectReplayToScore(score) {
  await browser.get(await find("[data-share-link]").getAttribute("value"));
  await find("[data-phase=playing], [data-phase=countdown]");
  await press("+", "+");
  await find("[data-phase=over]");
  assert.equal(await number("score"), score);
}

test("Snake: a round with a reload in it, and its replay link", async () => {
  await start("snake", "mode=classic&pace=step&seed=1");
  await press(...Array(5).fill(Key.ARROW_DOWN), ...Array(7).fill(Key.ARROW_LEFT));
  await find("[data-score='1']");
  await browser.navigate().refresh();
  await find("[data-phase=paused]");
  await find(".head[data-x='4'][data-y='16']");
  await press("p", ...Array(5).fill(Key.ARROW_LEFT));
  await find(".info[data-outcome=lost]");
  assert.equal(await number("best"), 1);
  await expectReplayToScore(1);
});

test("Snake: fog hides the far walls, and the lantern shows the near ones", async () => {
  await start("snake", "mode=journey&stage=27&pace=step");
  const brightness = async (x, y) =>
    browser.executeScript(
      async (png, wall) => {
        const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
        await image.decode();
        const canvas = new OffscreenCanvas(1, 1).getContext("2d");
        const { x, y, width, height } = wall.getBoundingClientRect();
        const area = [x, y, width, height].map((length) => length * devicePixelRatio);
        canvas.drawImage(image, ...area, 0, 0, 1, 1);
        return canvas.getImageData(0, 0, 1, 1).data[2];
      },
      await browser.takeScreenshot(),
      await find(`.wall[data-x='${x}'][data-y='${y}']`),
    );
  assert.ok((await brightness(5, 6)) > 120);
  assert.ok((await brightness(17, 10)) < 40);
});

test("Snake: a result's picture has its place's floor, and the art of its food", async () => {
  await start("snake", "mode=journey&stage=1&pace=step");
  await press(...Array(7).fill(Key.ARROW_RIGHT), Key.ARROW_DOWN, Key.ARROW_DOWN);
  await find(".main [data-primary]:focus");
  await browser.executeScript(() => document.querySelector(".links :last-child").click());
  const address = await find("dialog img").getAttribute("src");
  const picture = PNG.sync.read(Buffer.from(address.split(",")[1], "base64"));
  const [grass, apples] = [0xb6e374, 0xd81e2b];
  assert.ok(pixelsOf(picture, grass) > 100_000 && pixelsOf(picture, apples) > 5000);
});

test("Snake: a pushed crate is drawn on its cell, and a hint is found", async () => {
  await start("snake", "mode=puzzle&puzzle=9");
  await press(Key.ARROW_RIGHT, "h");
  await find(".item.advised");
  const offset = () =>
    browser.executeScript(() => {
      const [drawn, cell] = [".fixtures .slides", ".box.crate"].map((selector) =>
        document.querySelector(selector).getBoundingClientRect(),
      );
      return Math.hypot(drawn.x - cell.x, drawn.y - cell.y) / cell.width;
    });
  await browser.wait(async () => (await offset()) < 0.2, PATIENCE);
});

test("Pong: a held key moves the paddle, and the round ends", async () => {
  await start("pong", "mode=classic&seed=2");
  await browser.actions().keyDown(Key.ARROW_LEFT).perform();
  const gap = () =>
    browser.executeScript(() => {
      const left = (selector) => document.querySelector(selector).getBoundingClientRect().x;
      return left(".paddle.player") - left(".court");
    });
  await browser.wait(async () => (await gap()) < 2, PATIENCE);
  await browser.actions().keyUp(Key.ARROW_LEFT).perform();
  await find(".info[data-outcome]");
  await expectReplayToScore(await number("score"));
});

test("Breakout: a round scores, and its record outlasts a reload", async () => {
  await start("breakout", "mode=classic&seed=1");
  await press(Key.SPACE);
  await find(".info[data-outcome=lost]");
  const score = await number("score");
  assert.ok(score > 0);
  await browser.navigate().refresh();
  await find("[data-phase=title]");
  assert.equal(await number("best"), score);
});
