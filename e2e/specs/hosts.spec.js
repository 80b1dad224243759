// Hosts that are stricter than GitHub Pages.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/arcade.js";

const [POLICY] = readFileSync("docs/deploying.md", "utf8").match(/default-src .*/);

test.use({ serviceWorkers: "allow" });

test("the documented policy lets it play and go offline", async ({ arcade, page, site }) => {
  site.policy = POLICY;
  await arcade.start("#/snake?mode=mix&twists=fog,key&seed=3");
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  await arcade.reload();
  await expect(arcade.screen).toBeVisible();
});

for (const lacking of ["'wasm-unsafe-eval'", "'unsafe-inline'"]) {
  test(`a policy without ${lacking} is named as the cause`, async ({ page, site }) => {
    site.policy = POLICY.replaceAll(lacking, "");
    await page.goto(site.url);
    await expect(page.getByText("content security policy blocks")).toBeVisible();
  });
}

test("a host that serves no bare folder goes offline too", async ({ arcade, page, site }) => {
  site.hasNoIndex = true;
  await arcade.open("index.html#/snake");
  await page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  await arcade.reload();
  await arcade.expectPhase("title");
});
