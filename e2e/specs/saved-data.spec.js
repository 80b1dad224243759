// What the first release stored, files that are opened, and what the notices say about both.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/arcade.js";
import { breakoutCode, crowdCode, varint } from "../support/formats.js";

const FIXTURES = "tests/fixtures/release-9d42806";
const STORAGE = JSON.parse(readFileSync(`${FIXTURES}/storage.json`, "utf8"));
const BACKUP = readFileSync(`${FIXTURES}/backup.tricade`, "utf8");

const pick = (page, buffer, name = "backup.tricade") =>
  page
    .locator("[type=file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(buffer) });

async function store(arcade, values) {
  await arcade.open("#/records");
  await arcade.page.evaluate((values) => Object.assign(localStorage, values) && null, values);
  await arcade.reload();
}

const sources = {
  storage: (arcade) => store(arcade, STORAGE),
  backup: async (arcade) => {
    await arcade.open("#/records");
    await pick(arcade.page, BACKUP);
    await expect(arcade.page.getByText("merged in")).toBeVisible();
    await arcade.reload();
  },
};
for (const [name, restore] of Object.entries(sources)) {
  test(`the first release's ${name} opens whole`, async ({ arcade, page }) => {
    await restore(arcade);
    await expect(arcade.alert).toHaveCount(0);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "contrast");
    await expect(page.locator(".record-row").last()).toContainText("Garden");
    for (const [row, score] of [3, 2, 100, 1400].entries()) {
      await arcade.open("#/records");
      await expect(page.locator(".record-row b").nth(row)).toHaveText(String(score));
      await arcade.button("Watch").nth(row).click();
      await arcade.runUntil("over");
      expect(await arcade.number("score")).toBe(score);
    }
    for (const [game, score] of [
      ["Snake", 2],
      ["Pong", 0],
      ["Breakout", 1400],
    ]) {
      await arcade.open("#/unfinished");
      await page.getByRole("group", { name: game }).getByRole("button").click();
      await arcade.expectPhase("paused");
      expect(await arcade.number("score")).toBe(score);
      if (game === "Snake") expect(await arcade.cell("head")).toEqual([6, 6]);
      if (game === "Pong") expect(await arcade.across(".ball")).toBeCloseTo(0.674, 1);
    }
    await arcade.button("Finish later").click();
    await expect(page.locator("[data-level-count='3']")).toBeVisible();
    await arcade.open("#/daily");
    await expect(page.getByText("Streak: 1")).toBeVisible();
    await arcade.open("#/settings");
    await expect(arcade.button("Left J")).toBeVisible();
  });
}

test("an import that adds only replays shows them at once", async ({ arcade, page }) => {
  await store(arcade, { "tricade.profile": STORAGE["tricade.profile"] });
  await expect(arcade.button("Watch")).toHaveCount(0);
  await pick(page, BACKUP);
  await expect(arcade.button("Watch")).toHaveCount(4);
});

test("an import into full storage says what was not kept", async ({ arcade, page }) => {
  await arcade.open("#/records");
  await arcade.fillStorage();
  await pick(page, BACKUP);
  await expect(arcade.alert).toContainText(
    "with no room: 9. Its records last for this visit only.",
  );
});

test("a file is known by its content", async ({ arcade, page }) => {
  const resaved = `\ufeffFrom my phone\r\n${BACKUP.replace(/.{76}/g, "$&\r\n")}\r\n`;
  await arcade.open("#/breakout?mode=campaign");
  await pick(page, Buffer.from(resaved, "utf16le"), "BACKUP.TXT");
  await expect(page.getByText("merged in")).toBeVisible();
  await pick(page, STORAGE["tricade.replay.snake?mode=wrap&pace=normal"], "round.txt");
  await expect(page.locator("[data-game=snake] [type=range]")).toBeVisible();
});

test("removing a set asks first, and its records keep the name", async ({ arcade, page }) => {
  await store(arcade, STORAGE);
  await arcade.open("#/breakout");
  await arcade.button("Options").click();
  await arcade.button("Remove this set").click();
  await expect(page.getByRole("alertdialog")).toContainText("Remove “Garden”");
  await expect(arcade.button("Cancel")).toBeFocused();
  await page.getByRole("alertdialog").getByRole("button", { name: "Remove" }).click();
  await arcade.open("#/unfinished");
  await expect(page.locator(".record-row")).toHaveCount(2);
  await arcade.open("#/records");
  await arcade.reload();
  await expect(page.locator(".record-row").last()).toContainText("Campaign Garden ·");
});

test("a link to a missing set or a late level changes nothing for good", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/breakout?mode=campaign&level=16");
  await arcade.run(100);
  await arcade.open("#/breakout?mode=campaign&set=12345&level=30");
  await expect(arcade.alert).toContainText("not on this device");
  await arcade.press("Space");
  await expect(page.locator(".caption")).toContainText("First light");
  await arcade.open("#/breakout");
  await expect(page.locator("[data-level-count]")).toBeVisible();
  await expect(arcade.alert).toHaveCount(0);
  const { furthest } = await page.evaluate(() => JSON.parse(localStorage["tricade.v2.profile"]));
  expect(Object.values(furthest).filter(Boolean)).toEqual([]);
});

test("a link with more levels than a file may have is refused at once", async ({ arcade }) => {
  const levels = Buffer.concat([Buffer.from([0, ...varint(740_000)]), Buffer.alloc(4 * 740_000)]);
  await arcade.open(`#/replay/${breakoutCode([0], "mode=campaign&set=5", levels)}`);
  await expect(arcade.alert).toContainText("over the limits");
});

test("Esc and a button cancel the loading of a long replay", async ({ arcade, page }) => {
  for (const [code, cancel] of [
    [breakoutCode(Array(500_000).fill(0)), () => arcade.press("Escape")],
    [crowdCode(3000), () => arcade.button("Cancel").click()],
  ]) {
    await arcade.open(`#/replay/${code}`);
    await expect(page.getByRole("progressbar")).toBeVisible();
    await cancel();
    await expect(arcade.button("to start")).toBeVisible();
  }
});

for (const [browser, prompts, requests] of [
  ["decides silently", false, [1, 2]],
  ["prompts", true, [1, 1]],
]) {
  test(`a browser that ${browser} is asked at a result to keep the data`, async ({
    arcade,
    page,
  }) => {
    await page.addInitScript((prompts) => {
      sessionStorage.asked ??= "";
      StorageManager.prototype.persist = () => {
        sessionStorage.asked += "!";
        return new Promise((answer) => prompts || answer(false));
      };
    }, prompts);
    const asked = () => page.evaluate(() => sessionStorage.asked.length);
    for (const [visit, count] of requests.entries()) {
      await arcade.start("#/snake?mode=classic&seed=3");
      await arcade.eat(1, () => 200);
      expect(await asked()).toBe(visit);
      await arcade.runUntil("over");
      await arcade.press("y");
      await arcade.runUntil("over");
      expect(await asked()).toBe(count);
      await arcade.reload();
    }
  });
}
