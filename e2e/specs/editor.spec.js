import { readFileSync } from "node:fs";
import { expect, test } from "../support/arcade.js";
import { stroke } from "../support/fingers.js";

const tile = (page, x, y) => page.locator(`[data-editor] [data-x="${x}"][data-y="${y}"]`);
const drawn = (page, kind) => page.locator(`[data-editor] [data-x] .${kind}`);
const brush = (page, name) => page.locator(".palette").getByRole("button", { name }).first();
const levelLink = (page) => page.locator("input[data-level-link]").inputValue();
const fragmentOf = (link) => `#${link.split("#")[1]}`;

async function centre(page, x, y) {
  const box = await tile(page, x, y).boundingBox();
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function drag(page, from, to) {
  await page.mouse.move(...(await centre(page, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, ...to)));
  await page.mouse.up();
}

const NAME = "<b>Mine</b> & [yours]";
const GAMES = {
  snake: {
    async draw(page) {
      await drag(page, [2, 2], [8, 2]);
      await brush(page, "Food").click();
      await drag(page, [6, 6], [8, 6]);
    },
    piece: "wall",
    inPlay: ".box.wall",
    count: 7,
    begin: "ArrowRight",
  },
  breakout: {
    draw: (page) => drag(page, [0, 17], [13, 17]),
    piece: "brick",
    inPlay: ".brick",
    count: 14,
    begin: "Space",
  },
};

for (const [game, { draw, piece, inPlay, count, begin }] of Object.entries(GAMES)) {
  test(`a ${game} level is drawn, tested, kept, sent, played and watched`, async ({
    arcade,
    page,
    newFriend,
  }) => {
    await arcade.open(`#/${game}`);
    await arcade.more(`${game} editor`);
    await draw(page);
    await page.getByRole("textbox", { name: "Name" }).pressSequentially(NAME);
    await arcade.press("Enter", "t");
    await expect(page.locator(`[data-game=${game}] ${inPlay}`)).toHaveCount(count);
    await arcade.press("t");
    await expect(drawn(page, piece)).toHaveCount(count);
    const link = await levelLink(page);
    expect(link.length).toBeLessThan(600);
    await arcade.reload();
    await expect(drawn(page, piece)).toHaveCount(count);
    expect(await levelLink(page)).toBe(link);

    const friend = await newFriend();
    await friend.open(fragmentOf(link));
    await expect(friend.page.locator(".hint b")).toHaveText(NAME);
    await friend.press("Space");
    for (let turn = 0; !(await friend.page.locator("[data-share-link]").count()); turn++) {
      await friend.press(begin);
      await friend.run(3000);
      expect(turn).toBeLessThan(100);
    }
    const score = await friend.number("score");
    expect(score).toBeGreaterThan(0);
    const replay = await friend.page.locator("[data-share-link]").inputValue();
    await friend.open("#/records");
    await expect(friend.page.locator(".record-row")).toContainText(NAME);
    await friend.open(`#/${game}`);
    await expect(friend.page.locator(".hint b")).toHaveText("");

    const viewer = await newFriend();
    await viewer.open(fragmentOf(replay));
    await viewer.runUntil("over", 2000);
    expect(await viewer.number("score")).toBe(score);

    await viewer.open(fragmentOf(link));
    await viewer.button("Edit a copy").click();
    expect(await levelLink(viewer.page)).toBe(link);
  });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a level is made by touch alone", async ({ arcade, page }) => {
    await arcade.open("#/edit/snake");
    await page.getByRole("switch", { name: "Mirror" }).tap();
    await stroke(page, await Promise.all([1, 2, 4].map((y) => centre(page, 1, y))));
    await expect(drawn(page, "wall")).toHaveCount(8);
    await arcade.button("Undo").tap();
    await expect(drawn(page, "wall")).toHaveCount(0);
    await arcade.button("Redo").tap();
    await brush(page, "Food").tap();
    await tile(page, 6, 6).tap();
    await arcade.button("Test").tap();
    await expect(page.locator(".box.wall")).toHaveCount(8);
    await expect(page.locator(".box.food")).toHaveCount(2);
    await page.goBack();
    await arcade.button("Undo").tap();
    await expect(drawn(page, "fruit")).toHaveCount(0);
  });
});

test("a level is made with the keyboard alone, and each cell is read out", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/edit/snake");
  await page.keyboard.down("Space");
  await arcade.press("ArrowRight", "d", "ArrowDown");
  await page.keyboard.up("Space");
  await arcade.press("Delete", "ArrowDown", "Escape", "ArrowRight", "ArrowRight", "Space", "Enter");
  await expect(drawn(page, "wall")).toHaveCount(3);
  await expect(page.getByRole("status")).toHaveText("Column 13, row 7: Food.");
  await arcade.press("Control+z");
  await expect(drawn(page, "fruit")).toHaveCount(0);
  await arcade.press("Control+Shift+z", "Escape", "ArrowDown", "ArrowLeft", "Space");
  await expect(page.getByRole("heading", { name: "Options" })).toBeVisible();
  await arcade.press("ArrowDown", "Space", "Escape");
  await expect(page.locator('[data-editor] [data-y="0"]')).toHaveCount(20);
  await arcade.press("t", "ArrowRight");
  await arcade.runUntil("over");
  await expect(page.locator("[data-outcome=won]")).toBeVisible();
  await arcade.open("#/records");
  await expect(page.locator(".record-row")).toHaveCount(0);
});

test("food that cannot be reached is marked", async ({ arcade, page }) => {
  await arcade.open("#/edit/snake");
  await drag(page, [8, 0], [8, 12]);
  await drag(page, [12, 0], [12, 12]);
  await brush(page, "Food").click();
  await tile(page, 10, 3).click();
  await expect(tile(page, 10, 3)).toHaveClass(/problem/);
  await tile(page, 8, 3).click({ button: "right" });
  await expect(page.locator(".problem")).toHaveCount(0);
});

test("a second tab follows the draft, which is listed, backed up and removed", async ({
  arcade,
  page,
  context,
  newFriend,
}) => {
  await arcade.open("#/snake?mode=journey&stage=2");
  await arcade.button("Options").click();
  await arcade.button("Edit a copy").click();
  const link = await levelLink(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await other.getByRole("textbox", { name: "Name" }).fill("Shared");
  await expect(page.getByRole("textbox", { name: "Name" })).toHaveValue("Shared");
  expect(await levelLink(page)).not.toBe(link);
  const address = fragmentOf(page.url());

  await arcade.open("#/records");
  const download = page.waitForEvent("download");
  await arcade.button("Export backup").click();
  const friend = await newFriend();
  await friend.open(address);
  await expect(friend.alert).toContainText("not on this device");
  await friend.open("#/records");
  await friend.page.locator("[type=file]").setInputFiles(await (await download).path());
  await expect(friend.page.getByRole("status")).toContainText("merged");
  await friend.open("#/drafts");
  await expect(friend.page.locator(".record-row")).toContainText("Shared");
  await friend.button("Remove").click();
  await friend.page.locator(".confirm .danger").press("Enter");
  await friend.reload();
  await expect(friend.page.locator(".record-row")).toHaveCount(0);
});

test("a set of several levels is exported, and opens again", async ({ arcade, page }) => {
  await arcade.open("#/edit/breakout");
  await expect(arcade.button("Test")).toBeDisabled();
  await drag(page, [0, 0], [3, 0]);
  await arcade.button("Add a level").click();
  await drag(page, [0, 1], [1, 1]);
  await arcade.button("Options").click();
  await page.getByRole("textbox", { name: "Level name" }).fill("100% #二");
  const download = page.waitForEvent("download");
  await arcade.button("Export").click();
  const file = await (await download).path();
  expect(readFileSync(file, "utf8")).toContain("\n100% #二\nBricks:\n");
  await arcade.open("#/breakout?mode=campaign");
  await page.locator("[type=file]").setInputFiles(file);
  await expect(page.locator("[data-level-count]")).toHaveAttribute("data-level-count", "2");
});

test("a cut or altered link says which", async ({ arcade, page }) => {
  await arcade.open("#/edit/snake");
  const link = fragmentOf(await levelLink(page));
  await arcade.open(link.slice(0, -12));
  await expect(arcade.alert).toHaveText("The level was not opened: it has been cut short.");
  await arcade.open(`${link.slice(0, -12)}____${link.slice(-8)}`);
  await expect(arcade.alert).toHaveText("The level was not opened: it has been altered.");
});
