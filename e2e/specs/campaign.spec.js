import { expect, test } from "../support/arcade.js";

const grid = (first) => [first, ...Array(17).fill(".".repeat(14))].join("\r\n");
const level = (name, row, bonuses = ".".repeat(14)) =>
  `Level:\r\nTricade\r\n${name}\r\nBricks:\r\n${grid(row)}\r\nBonus:\r\n${grid(bonuses)}\r\n`;
const SET =
  level("<i>One</i>", "*".repeat(14)) +
  level("Empty", "E".repeat(14)) +
  level("Two", "c".repeat(14));

const pick = (page, text, name = "mine") =>
  page
    .locator("[data-level-file]")
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const expectLevels = (page, count) =>
  expect(page.locator("[data-level-count]")).toHaveAttribute("data-level-count", String(count));

test.beforeEach(({ arcade }) => arcade.open("#/breakout?mode=campaign"));

test("an opened set plays, keeps its best and progress, and can be removed", async ({
  arcade,
  page,
}) => {
  await expectLevels(page, 20);
  await pick(page, SET);
  await expectLevels(page, 2);
  await expect(arcade.alert).toContainText("nothing to break: 1");
  await arcade.button("to start").click();
  await expect(page.locator(".caption")).toContainText("<i>One</i> by Tricade");
  await arcade.press("Space");
  await arcade.run(6500);
  await expect(page.locator(".caption")).toContainText("Two");
  const score = await arcade.number("score");
  expect(score).toBeGreaterThan(9500);
  await arcade.press("p");
  await arcade.button("Quit").click();

  await arcade.reload();
  expect(await arcade.number("best")).toBe(score);
  await arcade.button("Options").click();
  await arcade.button("2 · Two").click();
  await expect(page).toHaveURL(/level=2/);
  await arcade.button("Remove this set").click();
  await arcade.button("Remove").click();
  await arcade.reload();
  await expectLevels(page, 20);
  expect(await arcade.number("best")).toBe(0);
});

test("a dropped file that is cut short offers its whole levels", async ({ arcade, page }) => {
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "cut"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    SET.slice(0, -40),
  );
  await expect(arcade.alert).toContainText("Line 121: the file is cut short");
  await expectLevels(page, 1);
});

test("a wrong or huge file is refused with the cause", async ({ arcade, page }) => {
  await pick(page, "\nhello");
  await expect(arcade.alert).toContainText("Line 2: “Level:” was expected");
  await pick(page, "x".repeat(2_000_001));
  await expect(arcade.alert).toContainText("over 2 MB");
  await expectLevels(page, 20);
});

test("a hit changes no brick but its own", async ({ arcade, page }) => {
  await arcade.press("Space", "Space");
  await page.evaluate(() => {
    window.changes = 0;
    const count = (records) => (window.changes += records.length);
    new MutationObserver(count).observe(document.querySelector(".bricks"), {
      subtree: true,
      attributes: true,
      childList: true,
    });
  });
  await arcade.run(1800);
  expect([await arcade.number("score"), await page.evaluate(() => window.changes)]).toEqual([
    100, 1,
  ]);
});

test("a last brick need not be hunted", async ({ arcade, page }) => {
  await pick(page, level("One", "c.************") + level("Two", "c".repeat(14)));
  await expectLevels(page, 2);
  await arcade.press("Space", "Space");
  await arcade.run(2200);
  await expect(arcade.button("Move on")).toBeVisible();
  await arcade.press("n");
  await arcade.nextStep();
  await expect(page.locator(".caption")).toContainText("Two");
});

test("a cleared level has a tally, and a lost round goes on from the level reached", async ({
  arcade,
  page,
}) => {
  await pick(page, SET);
  await expectLevels(page, 2);
  await arcade.press("Space", "Space");
  await arcade.run(2500);
  await expect(page.locator(".level-tally")).toContainText("Best multiplier×10");
  await expect(page.locator(".level-tally").getByRole("img")).toHaveAccessibleName(/3/);
  await arcade.press("Space");
  await arcade.nextStep();
  expect(await arcade.number("level")).toBe(2);

  await page.keyboard.down("ArrowLeft");
  while ((await arcade.screen.getAttribute("data-phase")) !== "over") {
    if (await page.locator(".caption").count()) await arcade.press("Space");
    await arcade.run(1000);
  }
  await arcade.run(500);
  await arcade.button("Go on from level 2").click();
  await arcade.expectPhase("playing");
  expect([await arcade.number("level"), await arcade.number("score")]).toEqual([2, 0]);
  await arcade.press("p");
  await arcade.button("Quit").click();
  await arcade.reload();
  await expect(page.locator("[data-level-count]")).toContainText("3/6 stars");
});

test("the grid offers the levels reached, a page at a time", async ({ arcade, page }) => {
  await pick(page, level("One", "*".repeat(14)).repeat(30));
  await expectLevels(page, 30);
  await arcade.press("Space", "Space");
  await arcade.run(2500);
  await arcade.press("p");
  await arcade.button("Quit").click();
  await arcade.button("Options").click();
  await expect(page.locator(".levels button:enabled")).toHaveCount(2);
  await arcade.button("Later").click();
  await expect(page.locator(".levels button:disabled")).toHaveCount(6);
  await arcade.button("Earlier").click();
  await arcade.button(/ 2 · One/).click();
  await arcade.button("to start").click();
  expect(await arcade.number("level")).toBe(2);
});

test("in darkness the ball and the paddle show, and the bricks do not", async ({
  arcade,
  page,
}) => {
  await pick(page, level("Dark", "c.*********..c", "d".repeat(14)));
  await expectLevels(page, 1);
  await arcade.press("Space", "Space");
  const court = await page.locator(".court").boundingBox();
  while (!(await page.locator(".court.dark").count())) {
    await page.mouse.move(court.x + (await arcade.across(".ball")) * court.width, court.y + 99);
    await arcade.run(100);
  }
  await expect(page.locator(".brick").first()).toBeHidden();
  await expect(page.locator(".ball")).toBeVisible();
  await expect(page.locator(".paddle")).toBeVisible();
});
