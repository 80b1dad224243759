// The notices of the libraries that the site is built with.
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "../support/arcade.js";

for (const key of ["Space", "Enter"]) {
  test(`Settings leads to the notices, by the arrows and ${key}`, async ({
    arcade,
    context,
    page,
    site,
  }) => {
    await arcade.open("#/settings");
    await arcade.press("ArrowRight");
    await expect(page.getByRole("link", { name: "Licences" })).toBeFocused();
    const [notices] = await Promise.all([context.waitForEvent("page"), arcade.press(key)]);
    await expect(notices).toHaveURL(`${site.url}licenses.html`);
    await expect(notices.getByRole("link", { name: "yew", exact: true })).toBeVisible();
    await expect(page.getByRole("heading", { name: "Settings" })).toBeVisible();
  });
}

test("the notices fit a phone, and axe finds no violation", async ({ page, site }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto(`${site.url}licenses.html`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});
