// When sound is made. src/ui/sounds.rs tests what it sounds like.
import { expect, test } from "../support/arcade.js";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    Object.assign(window, { contexts: [], voices: 0, hushes: 0 });
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.contexts.push(this);
      }
    };
    const count = (owner, method, counter) => {
      const real = owner.prototype[method];
      owner.prototype[method] = function (...values) {
        window[counter]++;
        return real.apply(this, values);
      };
    };
    count(AudioScheduledSourceNode, "stop", "voices");
    count(AudioParam, "setTargetAtTime", "hushes");
  }),
);

/** The voices that start in two seconds. */
async function voices(arcade) {
  await arcade.page.evaluate(() => (window.voices = 0));
  await arcade.run(2000);
  return arcade.page.evaluate(() => window.voices);
}

async function startAwake(arcade, link) {
  await arcade.start(link);
  await expect.poll(() => arcade.page.evaluate(() => window.contexts[0]?.state)).toBe("running");
}

test("there is no audio before the first press, and no music on a title", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake");
  expect(await voices(arcade)).toBe(0);
  expect(await page.evaluate(() => window.contexts.length)).toBe(0);
  await arcade.press("ArrowDown");
  expect(await voices(arcade)).toBe(0);
});

test("music plays with a round, and stops with a pause, a mute and a hidden tab", async ({
  arcade,
  page,
}) => {
  await startAwake(arcade, "#/snake?seed=3");
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  for (const [stop, goOn] of [
    [() => arcade.press("p"), () => arcade.press("p")],
    [() => arcade.press("m"), () => arcade.press("m")],
    [() => setHidden(true), () => setHidden(false).then(() => arcade.press("p"))],
  ]) {
    expect(await voices(arcade)).toBeGreaterThan(0);
    await page.evaluate(() => (window.hushes = 0));
    await stop();
    expect(await voices(arcade)).toBe(0);
    expect(await page.evaluate(() => window.hushes)).toBe(1);
    await goOn();
  }
});

test("music has its own volume, and a longer snake has more of it", async ({ arcade, page }) => {
  await startAwake(arcade, "#/snake?seed=3");
  const ofShort = await voices(arcade);
  await startAwake(arcade, "#/snake?seed=3&length=24");
  expect(await voices(arcade)).toBeGreaterThan(2 * ofShort);
  await arcade.open("#/settings");
  await page.getByRole("group", { name: "Music" }).getByRole("button", { name: "Off" }).click();
  await startAwake(arcade, "#/snake?seed=3&pace=steady");
  expect(await voices(arcade)).toBe(0);
  await arcade.press("ArrowUp");
  expect(await voices(arcade)).toBeGreaterThan(0);
});
