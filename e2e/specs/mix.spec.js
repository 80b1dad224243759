import { expect, test } from "../support/arcade.js";

const twist = (page, name) => page.getByRole("switch", { name });

test("twists are switched by mouse and by keys, and the address follows", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake?mode=mix&twists=fog,gold");
  await arcade.button("Options").click();
  await twist(page, "Walls").click();
  await expect(page).toHaveURL(/mode=mix&pace=normal&twists=walls,gold,fog$/);
  await arcade.press("ArrowRight", "ArrowRight", "Space");
  await expect(page).toHaveURL(/twists=walls,fog$/);
  await arcade.reload();
  await arcade.button("Options").click();
  await expect(page.getByRole("switch", { checked: true })).toHaveText([/^Walls/, /^Fog/]);
});

test("the released modes are presets of Mix, with their own links", async ({ arcade, page }) => {
  await arcade.open("#/snake?mode=maze&maze=4");
  await expect(page.getByRole("button", { name: /^Mix/, pressed: true })).toBeVisible();
  await arcade.button("Feast").click();
  await expect(page).toHaveURL(/mode=feast&pace=normal$/);
  await arcade.button("Options").click();
  await twist(page, "Flee").click();
  await arcade.button("Back").click();
  await expect(page).toHaveURL(/mode=mix&pace=normal&foods=5&twists=flee$/);
  await arcade.button("Maze").click();
  await expect(page).toHaveURL(/mode=maze&pace=normal&maze=4$/);
  await arcade.button("Surprise me").click();
  await expect(page).toHaveURL(/mode=mix.*twists=\w+,\w+/);
});

test("a bad twist is named, and the others still play", async ({ arcade, page }) => {
  await arcade.open("#/snake?mode=mix&twists=key%2Clava%2Cpoison&foods=3");
  await expect(arcade.alert).toContainText("twists=lava");
  await arcade.press("Space");
  for (const kind of [".food.locked", ".key", ".poison"]) {
    await expect(page.locator(`.box${kind}`)).toHaveCount(3);
  }
});

test("a goal is won against the clock, and the next round is compared with it", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?mode=mix&goal=25&foods=5&pace=steady&seed=4");
  await arcade.eat(25, () => 200);
  await arcade.expectPhase("over");
  const time = await page.locator(".clock b").textContent();
  await expect(page.locator(".dialog")).toContainText(`25 in ${time}`);
  await expect(page.locator(".best b")).toHaveText(time);

  await arcade.press("r");
  await arcade.eat(10, () => 200);
  await expect(page.locator("[data-split='10']")).toHaveText("10: −0.00");
  await arcade.open("#/records");
  await expect(page.locator(".record-row")).toContainText(`Goal 25 · Steady · 2026-03-01${time}`);
});

test("without a goal the clock shows by a setting, and stands still in a pause", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?seed=1");
  await expect(page.locator("[data-clock]")).toHaveCount(0);
  await arcade.open("#/settings");
  await page.getByRole("group", { name: "Snake's clock" }).getByText("On").click();
  await arcade.start("#/snake?seed=2");
  await arcade.run(1000);
  await arcade.press("p");
  await arcade.run(5000);
  await expect(page.locator("[data-clock]")).toHaveText("0:01.00");
});
