// The arrows alone work every card and option, and the focus stays where they put it.
import { expect, test } from "../support/arcade.js";

/** Goes once around a row of choices, checking the choice and the focus after each press. */
async function walkAround(arcade, row) {
  const choices = row.locator("[aria-pressed]");
  const name = await row.getAttribute("aria-label");
  const count = await choices.count();
  const first = await choices.evaluateAll((all) => all.indexOf(document.activeElement));
  expect(first, name).toBeGreaterThanOrEqual(0);
  for (let step = 1; step <= count; step++) {
    await arcade.press("ArrowRight");
    await arcade.settle();
    const next = choices.nth((first + step) % count);
    await expect(next, `${name}, press ${step}`).toHaveAttribute("aria-pressed", "true");
    await expect(next, `${name}, press ${step}`).toBeFocused();
  }
}

const group = (page, name) => page.getByRole("group", { name, exact: true });

for (const game of ["snake", "pong", "breakout"]) {
  test(`the arrows go through the cards of ${game}`, async ({ arcade, page }) => {
    await arcade.open(`#/${game}`);
    await arcade.press("ArrowDown");
    await walkAround(arcade, group(page, "Mode"));
    await expect(arcade.screen).toHaveAttribute("data-game", game);
  });

  test(`the arrows go through each option of each mode of ${game}`, async ({ arcade, page }) => {
    await arcade.open(`#/${game}`);
    const cards = page.locator(".mode-cards button");
    const modes = await cards.count();
    let rowsWalked = 0;
    for (let mode = 0; mode < modes; mode++) {
      await cards.nth(mode).click();
      await arcade.settle();
      if (!(await arcade.button("Options").count())) continue;
      await arcade.button("Options").click();
      const rows = page.locator(".field .choices");
      await rows.first().waitFor();
      for (const name of await rows.evaluateAll((all) => all.map((row) => row.ariaLabel))) {
        const row = group(page, name);
        // An earlier row's choices may have taken this one away.
        if (!(await row.count())) continue;
        while (!(await row.locator(":focus").count())) await arcade.press("ArrowDown");
        await walkAround(arcade, row);
        rowsWalked++;
      }
      await arcade.press("Escape");
    }
    expect(rowsWalked).toBeGreaterThan(0);
  });
}

test("a row keeps the focus while its choices add or remove other rows", async ({
  arcade,
  page,
}) => {
  for (const [link, name] of [
    ["#/snake?mode=mix", "Food"],
    ["#/snake?mode=arena&players=2&rivals=0", "Rivals"],
  ]) {
    await arcade.open(link);
    await arcade.button("Options").click();
    await group(page, name).locator("[aria-pressed=true]").focus();
    await walkAround(arcade, group(page, name));
    expect(page.url()).not.toContain("maze=");
  }
});
