import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/arcade.js";
import { misfits, styleFaults } from "../support/layout.js";
import { screens } from "../support/screens.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const theme of ["Standard", "High contrast"]) {
  test(`axe finds no violation on any screen: ${theme}`, async ({ arcade, page }) => {
    test.slow();
    await arcade.open("#/settings");
    await arcade.button(theme).click();
    await arcade.button(/^On$/).first().click();
    for (const [name, reach] of Object.entries(screens)) {
      await reach(arcade);
      // axe waits on zero-delay timers, so those alone are let through.
      let result;
      const analysis = new AxeBuilder({ page }).setLegacyMode().analyze();
      analysis.then((found) => (result = found));
      while (!result) await Promise.race([analysis, arcade.run(1)]);
      expect
        .soft(
          result.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
    }
  });
}

test("every screen has drawn pictures and one filled button, and a title ten controls", async ({
  arcade,
  page,
}) => {
  for (const [name, reach] of Object.entries(screens)) {
    await reach(arcade);
    expect.soft(await page.evaluate(styleFaults), name).toEqual([]);
  }
});

for (const [width, height, locale] of [
  [320, 568, "en"],
  [568, 320, "en"],
  [390, 844, "zh-TW"],
  [844, 390, "zh-CN"],
  [3840, 2160, "en"],
]) {
  test.describe(`${width}×${height}`, () => {
    test.use({ viewport: { width, height }, locale });

    test("every screen fits whole, with targets of 44 px", async ({ arcade, page }) => {
      for (const [name, reach] of Object.entries(screens)) {
        await reach(arcade);
        expect.soft(await page.evaluate(misfits), name).toEqual([]);
      }
    });
  });
}
