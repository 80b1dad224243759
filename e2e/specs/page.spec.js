import { Arcade, expect, test } from "../support/arcade.js";

test("losing focus pauses, and a minute later nothing has moved", async ({ arcade, page }) => {
  await arcade.start();
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await arcade.run(60_000);
  await arcade.expectPhase("paused");
  expect(await arcade.cell("head")).toEqual([8, 6]);
  await arcade.press("Space");
  await arcade.expectPhase("playing");
});

test("game keys are taken and the browser's are not", async ({ arcade, page }) => {
  await arcade.start();
  const taken = (init) =>
    page.evaluate(
      (init) =>
        !document.body.dispatchEvent(
          new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
        ),
      init,
    );
  expect(await taken({ key: "ArrowDown", code: "ArrowDown" })).toBe(true);
  expect(await taken({ key: " ", code: "Space" })).toBe(true);
  expect(await taken({ key: "Tab", code: "Tab" })).toBe(false);
  expect(await taken({ key: "r", code: "KeyR", ctrlKey: true })).toBe(false);
});

test("Back and Forward follow the links", async ({ arcade, page }) => {
  await arcade.open("#/snake?mode=classic");
  await arcade.open("#/nowhere");
  await expect(arcade.alert).toContainText("nowhere");
  await page.goBack();
  await expect(arcade.button("Classic")).toHaveAttribute("aria-pressed", "true");
  await expect(arcade.alert).toHaveCount(0);
});

const brokenStorage = {
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};
for (const [state, breakStorage] of Object.entries(brokenStorage)) {
  test(`storage that is ${state} still plays, with one notice`, async ({ arcade, page }) => {
    await page.addInitScript(breakStorage);
    await arcade.start("#/snake?seed=3");
    await arcade.eat(2);
    expect(await arcade.number("best")).toBe(2);
    await expect(arcade.alert).toContainText("will not be kept");
  });
}

test("damaged data is reported and set aside", async ({ arcade, page }) => {
  await page.addInitScript(() => localStorage.setItem("tricade.profile", "{oops"));
  await arcade.open();
  await expect(arcade.alert).toContainText("damaged");
  expect(await page.evaluate(() => localStorage.getItem("tricade.damaged.1"))).toBe("{oops");
});

test("a second tab sees the first one's best", async ({ arcade, context, site }) => {
  const other = new Arcade(await context.newPage(), site);
  await other.open("#/snake?seed=3");
  await arcade.start("#/snake?seed=3");
  await arcade.eat(1);
  await expect(other.page.locator("[data-best]")).toHaveAttribute("data-best", "1");
});

const failures = {
  "needs WebAssembly": (page) => page.addInitScript(() => delete window.WebAssembly),
  "could not be downloaded": (page) => page.route("**/*.wasm", (route) => route.abort()),
  "Check your connection, then reload": (page) =>
    page.route("**/*.wasm", async (route) => {
      const whole = await (await route.fetch()).body();
      await route.fulfill({ body: whole.subarray(0, whole.length / 2) });
    }),
  "Tricade could not be downloaded. Check": (page) =>
    page.route("**/tricade-web-*.js", (route) => route.abort()),
  "downloaded. Check your connection": (page) =>
    page.addInitScript(() => {
      const pull = (stream) => stream.error(new TypeError("the connection broke off"));
      window.fetch = async () => new Response(new ReadableStream({ pull }));
    }),
  "because of a fault": (page) =>
    page.addInitScript(() =>
      addEventListener("TrunkApplicationStarted", () =>
        reportError(new WebAssembly.RuntimeError("unreachable")),
      ),
    ),
};
for (const [message, cause] of Object.entries(failures)) {
  test(`a plain message, not a blank page: ${message}`, async ({ page, site }) => {
    await cause(page);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText(message);
  });
}

test("a panic logs its message and its place", async ({ page, site }) => {
  await page.addInitScript(() =>
    document.addEventListener("readystatechange", () => document.getElementById("app")?.remove()),
  );
  const logged = page.waitForEvent("console", (message) => message.text().includes("panicked"));
  await page.goto(site.url);
  expect((await logged).text()).toMatch(/src.main\.rs:\d+:\d+:\s+index\.html has #app/);
  await expect(page.getByRole("alert")).toContainText("because of a fault");
});
