// What else is in the page, or around it, does not break the game.
import { fileURLToPath } from "node:url";
import { expect, test } from "../support/arcade.js";
import { screens } from "../support/screens.js";

function replaceTextNodes() {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes.filter((node) => !node.parentElement.closest("font, style"))) {
    node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
  }
}

test("translators are asked to keep off, and one that does not is survived", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake?seed=3");
  expect(await page.locator("main").evaluate((main) => main.translate)).toBe(false);
  for (const name of [
    "Options",
    "Fast",
    "Normal",
    "to start",
    "Pause",
    "Resume",
    "Pause",
    "Quit",
  ]) {
    await page.evaluate(replaceTextNodes);
    await arcade.button(name).click();
  }
  await arcade.press("Space");
  await arcade.eat(1);
  for (const reach of Object.values(screens)) {
    await page.evaluate(replaceTextNodes);
    await reach(arcade);
  }
  await expect(page.locator("main.page-layout")).toBeVisible();
});

test("Dark Reader changes no colour", async ({ arcade, page }) => {
  await arcade.start("#/pong");
  const ball = () => page.locator(".ball").evaluate((ball) => getComputedStyle(ball).background);
  const before = await ball();
  await page.addScriptTag({ path: fileURLToPath(import.meta.resolve("darkreader")) });
  await page.evaluate(() => window.DarkReader.enable({}));
  await arcade.run(100);
  expect(await ball()).toBe(before);
  await expect(page.locator("style.darkreader--sync")).toHaveCount(0);
});

test("the errors of other scripts are not reported as ours", async ({ page, site }) => {
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      reportError(new ReferenceError("__gCrWeb is not defined"));
      Promise.reject(new Error("an extension"));
      document.head.append(Object.assign(document.createElement("script"), { src: "missing.js" }));
    }),
  );
  await page.goto(site.url);
  await expect(page.locator("[data-phase=title]")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a sandboxed frame plays from memory", async ({ browser, site }) => {
  const page = await browser.newPage({ serviceWorkers: "allow" });
  await page.goto(`${site.url}404.html`);
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="900" height="700" src="${site.url}#/snake?pace=step"></iframe>`,
  );
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("alert")).toContainText("will not be kept");
  for (const name of ["More", "Settings", "Back", "Back", "Options", "Back", "to start"]) {
    await frame.getByRole("button", { name }).click();
  }
  await expect(frame.locator("[data-phase=playing]")).toBeVisible();
  await page.keyboard.press("ArrowDown");
  await expect(frame.locator(".head")).toHaveAttribute("data-y", "7");
  await page.close();
});

test("a clock that is rounded to 100 ms keeps the speed", async ({ arcade, page }) => {
  await arcade.open("#/pong");
  await page.evaluate(() => {
    const exact = performance.now.bind(performance);
    performance.now = () => Math.floor(exact() / 100) * 100;
  });
  await arcade.run(37);
  await arcade.press("Space");
  await arcade.run(1900);
  await arcade.expectPhase("countdown");
  await arcade.run(300);
  await arcade.expectPhase("playing");

  await arcade.start("#/snake?pace=fast&seed=3");
  await arcade.run(15 * 70);
  expect([22, 23]).toContain((await arcade.cell("head"))[0]);
});
