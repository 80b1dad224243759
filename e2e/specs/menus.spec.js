// Menus keep choices, and can always be reached.
import { expect, test } from "../support/arcade.js";
import { screens } from "../support/screens.js";

async function click(arcade, ...names) {
  for (const name of names) await arcade.button(name).first().click();
}

test("each mode remembers its own options", async ({ arcade, page }) => {
  await arcade.open("#/snake");
  await click(arcade, "Options", "Steady", "Small", "Back", "Classic");
  await expect(page).toHaveURL(/mode=classic&pace=steady$/);
  await click(arcade, "Mix");
  await arcade.reload();
  await click(arcade, "Wrap");
  await expect(page).toHaveURL(/mode=wrap&pace=steady&size=small$/);
  await arcade.open("#/pong?mode=match&opponent=hard");
  await click(arcade, "Classic", "Match");
  await expect(page).toHaveURL(/opponent=hard$/);
});

test("Back goes one screen back, and keeps what was chosen", async ({ arcade, page }) => {
  await arcade.open("#/pong");
  await arcade.open("#/snake");
  await click(arcade, "Options", "Fast");
  await page.goBack();
  await expect(arcade.button("Options")).toBeVisible();
  await expect(page).toHaveURL(/pace=fast$/);
  for (const [screen, ...more] of [
    ["Options", "Small"],
    ["More", "Settings", "Back"],
  ]) {
    await click(arcade, screen, ...more, "Back");
    await expect.poll(() => page.evaluate(() => JSON.parse(history.state).depth)).toBe(0);
    await expect(page).toHaveURL(/pace=fast&size=small$/);
  }
  await page.goBack();
  await expect(arcade.screen).toHaveAttribute("data-game", "pong");
});

test("the history is written only where it changes", async ({ arcade, page }) => {
  await arcade.open("#/snake");
  await arcade.button(/^Daily$/).click();
  await page.evaluate(() => {
    globalThis.writes = [];
    navigation.addEventListener("currententrychange", (event) =>
      globalThis.writes.push(event.navigationType),
    );
  });
  await click(arcade, /^Play$/);
  await page.locator(".head").waitFor();
  await arcade.settle();
  expect(await page.evaluate(() => globalThis.writes)).toEqual(["push"]);
});

test("the second half of a double click does not reach the next screen", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake");
  await arcade.press("p");
  await page.evaluate(() => {
    window.clicks = 0;
    document.addEventListener("click", () => window.clicks++);
  });
  await arcade.button("Quit").dblclick();
  await arcade.expectPhase("title");
  expect(await page.evaluate(() => window.clicks)).toBe(1);

  await arcade.open("#/snake?autopilot=1");
  await arcade.press("Space");
  await arcade.button("Faster").dblclick();
  await expect(page.getByText("5×")).toBeVisible();
});

// A control counts as reached if scrolling, of the kind that a player can do, uncovers it.
function unreachable() {
  const scope = ["dialog", ".info:has(button)", "main"]
    .map((name) => document.querySelector(name))
    .find(Boolean);
  const controls = [...scope.querySelectorAll("button, .file-picker")];
  const hidden = controls.filter((control) => {
    if (!control.checkVisibility({ visibilityProperty: true })) return false;
    control.scrollIntoView({ block: "center", inline: "center" });
    for (let box = control.parentElement; box; box = box.parentElement) {
      if (getComputedStyle(box).overflow.includes("hidden")) box.scrollTo(0, 0);
    }
    const { x, y, width, height } = control.getBoundingClientRect();
    return !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
  return hidden.map((control) => control.ariaLabel ?? control.textContent);
}

for (const [width, height, font] of [
  [320, 256, 16],
  [390, 664, 36],
]) {
  test(`every control can be reached at ${width}×${height} with a ${font} px font`, async ({
    arcade,
    page,
  }) => {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Page.setFontSizes", { fontSizes: { standard: font, fixed: font } });
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width, height });
    for (const [name, reach] of Object.entries(screens)) {
      await reach(arcade);
      await page.evaluate(() => document.querySelector(".notice-bar button")?.click());
      expect.soft(await page.evaluate(unreachable), name).toEqual([]);
    }
  });
}

test("rebound keys are named rightly everywhere", async ({ arcade, page }) => {
  await arcade.open("#/settings");
  await click(arcade, "Left A");
  await arcade.press("[");
  await expect(arcade.button("Left [")).toBeVisible();
  await click(arcade, "Right D");
  await arcade.press("ArrowUp");
  await expect(arcade.alert).toHaveText("↑ already steers: Up.");
  await click(arcade, "Right D");
  await page.mouse.click(5, 400);
  await arcade.press("k");
  await expect(arcade.button("Right D")).toBeVisible();
  await arcade.open("#/pong?mode=versus");
  await expect(page.getByText("[ and D against")).toBeVisible();
});

test("a notice waits while the board is live, and then leaves by itself", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?pace=step&nonsense=1");
  await expect(page.locator(".notice-bar")).toHaveCount(0);
  await arcade.run(60_000);
  await arcade.press("p");
  await expect(page.locator(".notice-bar")).toContainText("nonsense");
  await arcade.run(20_000);
  await expect(arcade.alert).toHaveCount(0);
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the tab and the levels have Chinese names", async ({ arcade, page }) => {
    await arcade.start("#/breakout?mode=campaign&level=2");
    await expect(page).toHaveTitle(/贪吃蛇/);
    await expect(page.locator(".caption")).toContainText("金字塔");
  });
});
