// Features that meet: a second tab, a full store, a daily's seed, a question, and Forward.
import { Arcade, expect, test } from "../support/arcade.js";

async function secondTab(context, site, fragment) {
  const other = new Arcade(await context.newPage(), site);
  await other.open(fragment);
  return other;
}

async function setRecord(arcade, mode) {
  await arcade.start(`#/snake?mode=${mode}&pace=steady&seed=1`);
  await arcade.eat(1, () => 200);
  await arcade.press("p");
  await arcade.button("Quit").click();
}

test("a round that a full store has no room for outlasts its settings", async ({ arcade }) => {
  await arcade.open("#/snake?mode=wrap&seed=3");
  await arcade.fillStorage();
  await arcade.press("Space");
  await arcade.eat(2);
  await arcade.press("p");
  await expect(arcade.alert).toContainText("could not be saved");
  await arcade.button("Settings").click();
  await arcade.press("Escape");
  await arcade.expectPhase("paused");
  expect(await arcade.number("score")).toBe(2);
});

test("a daily's seed stays behind with it, and a link's goes along", async ({ arcade, page }) => {
  await arcade.open("#/pong");
  await arcade.playDaily("Pong");
  await arcade.press("p");
  await arcade.button("Quit").click();
  await arcade.button("Classic").click();
  await expect(page).toHaveURL(/mode=classic$/);

  await arcade.open("#/pong?mode=match&seed=7");
  await arcade.button("Classic").click();
  await expect(page).toHaveURL(/mode=classic&seed=7$/);
});

test("the next round follows a slow ball that another tab has set", async ({
  arcade,
  page,
  context,
  site,
}) => {
  await arcade.open("#/breakout?mode=classic");
  const other = await secondTab(context, site, "#/settings");
  const setting = other.page.getByRole("group", { name: "Slow ball" });
  const tag = page.locator(".tag", { hasText: "Slow ball" });
  await setting.getByRole("button", { name: "On" }).click();
  await expect(page.getByText("Slow ball")).toBeVisible();
  await arcade.press("Space", "p");
  await expect(tag).toHaveCount(1);

  await setting.getByRole("button", { name: "Off" }).click();
  await expect(async () => {
    await arcade.press("r");
    expect(await tag.count()).toBe(0);
  }).toPass();
});

test("a round that was taken over says that it sets no record", async ({ arcade, page }) => {
  await arcade.open("#/snake?mode=wrap");
  await arcade.watch();
  await arcade.run(4000);
  await arcade.press("ArrowUp");
  await expect(page.getByText("This round sets no record")).toBeVisible();
  await arcade.press("p");
  await arcade.open("#/unfinished");
  await expect(page.locator(".record-row")).toContainText("Taken over");
});

test("a question keeps the focus in its place, and Escape answers only it", async ({ arcade }) => {
  for (const mode of ["wrap", "classic"]) await setRecord(arcade, mode);
  await arcade.open("#/records");
  const remove = arcade.button("Remove");
  for (const cancel of ["Space", "Escape"]) {
    await remove.last().press("Space");
    await expect(arcade.button("Cancel")).toBeFocused();
    await arcade.press(cancel);
    await expect(remove.last()).toBeFocused();
  }
  await remove.first().press("Space");
  await arcade.press("ArrowLeft", "Space");
  await expect(remove).toHaveCount(1);
  await expect(arcade.button("Watch")).toBeFocused();
  await remove.press("Space");
  await arcade.press("ArrowLeft", "Space");
  await expect(arcade.button("Export backup")).toBeFocused();
  await arcade.press("Escape");
  await arcade.expectPhase("title");
});

test("a question about a record has a line of its own", async ({ arcade, page }) => {
  await setRecord(arcade, "wrap");
  await arcade.open("#/records");
  await arcade.button("Remove").click();
  const name = await page.locator(".record-row > p").boundingBox();
  const question = await page.getByRole("alertdialog").boundingBox();
  expect(question.y).toBeGreaterThanOrEqual(name.y + name.height);
});

test("Forward to closed options adds no step to the way back", async ({ arcade, page }) => {
  const expectNoPanel = () =>
    expect.poll(() => page.evaluate(() => JSON.parse(history.state).is_panel)).toBe(false);
  await arcade.open("#/pong");
  await arcade.button("Snake").click();
  await arcade.button("Options").click();
  await page.goBack();
  await page.goForward();
  await expectNoPanel();
  await arcade.button("Options").click();
  await page.goBack();
  await expect(arcade.button("Options")).toBeVisible();
  await page.goBack();
  await expect(arcade.screen).toHaveAttribute("data-game", "pong");
});

test("the editor says when another tab has removed its draft", async ({
  arcade,
  page,
  context,
  site,
}) => {
  await arcade.open("#/edit/snake");
  await page.locator("[data-editor] [data-x='1'][data-y='1']").click();
  const other = await secondTab(context, site, "#/drafts");
  for (let press = 0; press < 2; press++) await other.button("Remove").click();
  await expect(arcade.alert).toContainText("removed in another tab");
});
