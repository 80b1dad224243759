import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/arcade.js";
import { screens } from "../support/screens.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const theme of ["Neon", "High contrast"]) {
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

/** What breaks the one style on the screen. */
function styleFaults() {
  const faults = [];
  for (const use of document.querySelectorAll("use")) {
    if (!document.querySelector(use.getAttribute("href"))) faults.push(use.outerHTML);
  }
  faults.push(
    ...(document.body.innerText.match(/[\u2190-\u21ff\u2500-\u27bf]|\p{Emoji_Presentation}/gu) ??
      []),
  );
  const isFilled = (button) => {
    const [red, green, blue, opacity = 1] =
      getComputedStyle(button).backgroundColor.match(/[\d.]+/g);
    return opacity > 0.5 && Math.max(red, green, blue) > 200;
  };
  const filled = [
    ...(document.querySelector("dialog") ?? document).querySelectorAll("button"),
  ].filter(isFilled);
  if (filled.length > 1) faults.push(filled.map((button) => button.textContent).join());
  const controls = document.querySelectorAll(".title-menu :is(button, a, input):not(.mode-card)");
  if (controls.length > 10) faults.push(`${controls.length} controls`);
  return faults;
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

function misfits() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) =>
      element.checkVisibility({ visibilityProperty: true }),
    );
  const outside = shown("button, h1, h1 *, p, .corner *, .game-board, .dialog").filter(
    (element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return (
        !element.closest(".scrolls") &&
        Math.min(left, top, innerWidth - right, innerHeight - bottom) < -0.5
      );
    },
  );
  const small = shown("button").filter(
    (button) => Math.min(button.offsetWidth, button.offsetHeight) < 44,
  );
  const scrolling = shown(".menu-layout, .title-menu").filter(
    (box) => box.scrollHeight > box.clientHeight + 1,
  );
  const tooWide = shown(".dialog").filter((box) => box.scrollWidth > box.clientWidth + 1);
  const overName = shown(".game-board > :is(.tag, .banner), .game-board > p > *").filter(
    (element) => {
      const a = element.getBoundingClientRect();
      return shown(".corner span").some((part) => {
        const b = part.getBoundingClientRect();
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        return across > 4 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 4;
      });
    },
  );
  return [...outside, ...small, ...scrolling, ...tooWide, ...overName].map((element) =>
    element.outerHTML.slice(0, 80),
  );
}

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
