import { expect, test } from "../support/arcade.js";

const STEPPED = "#/snake?mode=journey&pace=step";

test("a stage waits for a direction, and a failure costs one key", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.button("Journey").click();
  await arcade.press("Space");
  await arcade.run(5000);
  expect(await arcade.cell("head")).toEqual([4, 1]);
  await arcade.press("ArrowDown");
  await arcade.runUntil("over");
  await expect(page.locator(".info")).toHaveAttribute("data-stars", "0");
  await expect(page.locator("[data-best='0']")).toHaveText("Best –");
  await arcade.press("r");
  await arcade.run(5000);
  await arcade.expectPhase("playing");
  expect(await arcade.cell("head")).toEqual([4, 1]);
});

for (const size of ["1280×800", "844×390", "390×844", "320×568"]) {
  test(`at ${size} the steering hint covers nothing of a stage`, async ({ arcade, page }) => {
    const [width, height] = size.split("×").map(Number);
    await page.setViewportSize({ width, height });
    await arcade.start("#/snake?mode=journey&stage=17");
    const hint = page.locator(".steering-hint");
    await expect(hint).toBeInViewport({ ratio: 0.95 });
    const [words, grid] = [await hint.boundingBox(), await page.locator(".grid").boundingBox()];
    expect(words.y + words.height).toBeLessThan(grid.y);
  });
}

test("a stage from the map has its board at once, and misses no key", async ({ arcade, page }) => {
  await arcade.open("#/journey");
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector("[data-phase=playing]")) return;
      observer.disconnect();
      globalThis.cellsAtFirst = document.querySelectorAll(".box").length;
      const key = { key: "ArrowDown", code: "ArrowDown", bubbles: true };
      document.body.dispatchEvent(new KeyboardEvent("keydown", key));
    }).observe(document.body, { childList: true, subtree: true });
  });
  await arcade.button("1 · First bite").click();
  await arcade.expectPhase("playing");
  expect(await page.evaluate(() => globalThis.cellsAtFirst)).toBe(23 * 15);
  await arcade.run(300);
  expect(await arcade.cell("head")).toEqual([4, 2]);
});

test("stars open the next stage and a skin, and outlast a reload", async ({ arcade, page }) => {
  await arcade.start(STEPPED);
  await arcade.steer(`U${"R".repeat(23)}D`);
  await arcade.solve(1);
  await expect(page.locator(".info")).toHaveAttribute("data-stars", "2");
  await expect(page.getByText("Next star: ≤ 86 moves")).toHaveCount(2);
  await arcade.press("y");
  await arcade.solve(1);
  await expect(page.locator(".info")).toHaveAttribute("data-stars", "3");
  await expect(page.locator(".reward")).toContainText("Ember");
  await arcade.run(500);
  await arcade.press("Space");
  await expect(page.getByRole("heading", { name: "Snail" }).getByText("Snail")).toBeVisible();

  await arcade.open("#/journey");
  await arcade.reload();
  await expect(arcade.button("2 · Snail")).toBeFocused();
  await expect(arcade.button("Stage 3, locked")).toBeDisabled();
  await expect(arcade.button("Bee")).toBeDisabled();
  await arcade.button("Ember").click();
  await arcade.button("1 · First bite").click();
  await expect(page.locator(".creature.skin-1")).toHaveCount(1);
  await page.goBack();
  await expect(page.getByText("3/90 stars")).toBeVisible();
});

test("a link plays any stage and opens none, and its replay has its stars", async ({
  arcade,
  page,
}) => {
  await arcade.start(`${STEPPED}&stage=9`);
  await arcade.solve(9);
  await expect(arcade.button("Next stage")).toHaveCount(0);
  const link = await page.locator("[data-share-link]").inputValue();
  await arcade.open("#/journey");
  await expect(page.locator(".worlds button:enabled")).toHaveCount(1);
  await arcade.open("#/records");
  await expect(page.getByRole("group", { name: "9 · Islands" })).toContainText("58 moves");
  await arcade.open(`#${link.split("#")[1]}`);
  await arcade.runUntil("over");
  await expect(page.locator(".info")).toHaveAttribute("data-stars", "3");
});

test("a stage goes on after a reload", async ({ arcade }) => {
  await arcade.start(STEPPED);
  await arcade.steer("RRRRR");
  await arcade.reload();
  await arcade.expectPhase("paused");
  expect([await arcade.cell("head"), await arcade.number("score")]).toEqual([[9, 1], 1]);
});

test("both ends of every skin stand out from a dark floor, and from the meadow's", async ({
  arcade,
  page,
}) => {
  // The grass is so light that 3:1 would leave no skin its colour.
  for (const [link, least] of [
    ["mode=wrap", 3],
    ["mode=classic", 1.8],
  ]) {
    await arcade.start(`#/snake?${link}`);
    const contrasts = await page.locator(".creature").evaluate((creature) => {
      const luminance = (name) => {
        const probe = creature.lastElementChild;
        probe.style.color = `var(${name})`;
        const [r, g, b] = getComputedStyle(probe)
          .color.match(/\d+/g)
          .map((value) => (value / 255) ** 2.2);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
      };
      return Array.from({ length: 9 }, (_, skin) => {
        creature.className = `creature skin-${skin}`;
        const ratios = ["--neck", "--tail"].map((end) => luminance(end) / luminance("--floor"));
        return ratios.map((ratio) => Math.max(ratio, 1 / ratio));
      }).flat();
    });
    expect(Math.min(...contrasts)).toBeGreaterThan(least);
  }
});
