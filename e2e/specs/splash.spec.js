// What happens before the wasm has arrived.
import { expect, test } from "../support/arcade.js";

/** Opens the page with its wasm held back. Returns the function that lets it through. */
async function openEarly(arcade, fragment) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await arcade.page.route("**/*.wasm", (route) => released.then(() => route.continue()));
  await arcade.page.goto(arcade.site.url + fragment, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await arcade.ready();
    await expect(arcade.page.locator(".splash")).toHaveCount(0);
  };
}

test("a Space that comes before the wasm starts the link's round", async ({ arcade, page }) => {
  const load = await openEarly(arcade, "#/snake?mode=classic");
  await expect(page.locator("[data-game], [data-phase], [data-score], .info")).toHaveCount(0);
  await arcade.press("Space");
  await expect(arcade.button("Loading")).toBeVisible();
  await load();
  await arcade.expectPhase("playing");
  await expect(page.locator(".box")).toHaveCount(22 * 22);
});

test("the bar fills as the wasm arrives", async ({ arcade, page }) => {
  // The test hands the loader the wasm's bytes, as many at a time as it likes.
  await page.addInitScript(() => {
    const realFetch = fetch;
    window.fetch = async (url) => {
      const response = await realFetch(url);
      const bytes = new Uint8Array(await response.arrayBuffer());
      const start = (stream) => {
        window.deliver = (from, to) =>
          stream.enqueue(bytes.slice(bytes.length * from, bytes.length * to));
        window.finish = () => stream.close();
      };
      return new Response(new ReadableStream({ start }), response);
    };
  });
  await page.goto(arcade.site.url, { waitUntil: "domcontentloaded" });
  const share = () =>
    page.getByRole("progressbar", { name: "Loading" }).evaluate((bar) => bar.value);
  await expect.poll(() => page.evaluate(() => "deliver" in window)).toBe(true);
  expect(await share()).toBe(0);
  await page.evaluate(() => window.deliver(0, 0.5));
  await expect.poll(share).toBeGreaterThan(0.2);
  const half = await share();
  await page.evaluate(() => window.deliver(0.5, 1));
  await expect.poll(share).toBeCloseTo(2 * half);
  await page.evaluate(() => window.finish());
  await arcade.ready();
});

test("a link that is no title offers no Start button", async ({ arcade, page }) => {
  const load = await openEarly(arcade, "#/settings");
  await expect(arcade.button("Loading")).toBeDisabled();
  await arcade.press("Space");
  await load();
  await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
});

for (const [locale, width, height, hasTouch] of [
  ["en", 1280, 800, false],
  ["zh-CN", 1280, 800, false],
  ["zh-TW", 390, 844, true],
]) {
  test.describe(`${locale} at ${width}×${height}`, () => {
    test.use({ locale, viewport: { width, height }, hasTouch, isMobile: hasTouch });

    test("the Start button keeps its words and its place, and waits", async ({ arcade, page }) => {
      const start = page.locator(".start");
      const load = await openEarly(arcade, "");
      const [words, early] = [await start.textContent(), await start.boundingBox()];
      await load();
      await arcade.expectPhase("title");
      expect((await start.textContent()).replace(/[[\]]/g, "")).toBe(words);
      expect(Math.abs((await start.boundingBox()).y - early.y)).toBeLessThan(8);
    });

    test("an early click or tap on it starts that game", async ({ arcade, page }) => {
      const load = await openEarly(arcade, "#/breakout");
      await page.locator(".start")[hasTouch ? "tap" : "click"]();
      await load();
      await expect(page.locator("[data-game=breakout] .court")).toBeVisible();
    });
  });
}
