// The arrows alone work every card and option, and the focus stays where they put it.
import { expect, test } from "../support/arcade.js";
import { GAMES, linksOf } from "../support/modes.js";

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

/** The index of the row that has the focus among those on show, and of its control in that row. */
function focusPlace() {
  const shown = (scope, selector) =>
    [...scope.querySelectorAll(selector)].filter((one) => one.offsetHeight);
  const rows = shown(document, "[data-row]");
  const row = document.activeElement.closest("[data-row]");
  if (!row) return null;
  const controls = shown(row, "button:enabled, a[href], input");
  return {
    row: rows.indexOf(row),
    rows: rows.length,
    control: controls.indexOf(document.activeElement),
    controls: controls.length,
    isChoice: Boolean(row.querySelector("[aria-pressed=true]")),
  };
}

/** Goes down through every row, and once around each. A row that chooses a mode is passed over. */
async function walkScreen(arcade, what) {
  const place = () => arcade.page.evaluate(focusPlace);
  const { rows } = await place();
  for (let visited = 0; visited < rows; visited++) {
    const before = await place();
    await arcade.press("ArrowDown");
    const start = await place();
    expect(start?.row, `${what}: down from row ${before.row}`).toBe((before.row + 1) % before.rows);
    const choosesMode = await arcade.page.locator(":is(.launch, [aria-label=Mode]) :focus").count();
    for (let step = 1; step <= start.controls && !choosesMode; step++) {
      const row = await arcade.page.locator("[data-row]:has(:focus)").last().elementHandle();
      await arcade.press("ArrowRight");
      await arcade.settle();
      const where = `${what}: row ${start.row}, press ${step}`;
      expect(await row.evaluate((row) => row.contains(document.activeElement)), where).toBe(true);
      if (!start.isChoice)
        expect((await place()).control, where).toBe((start.control + step) % start.controls);
    }
  }
}

for (const game of GAMES) {
  test(`the arrows go through the cards of ${game}`, async ({ arcade, page }) => {
    await arcade.open(`#/${game}`);
    await arcade.press("ArrowDown");
    await walkAround(arcade, group(page, "Mode"));
    await expect(arcade.screen).toHaveAttribute("data-game", game);
  });

  test(`the arrows go through the title and the options of each mode of ${game}`, async ({
    arcade,
  }) => {
    test.slow();
    for (const link of await linksOf(arcade, game)) {
      await arcade.open(link);
      await walkScreen(arcade, link.slice(0, 50));
      if (!(await arcade.button("Options").count())) continue;
      await arcade.button("Options").click();
      await arcade.settle();
      await walkScreen(arcade, `the options of ${link.slice(0, 50)}`);
      await arcade.press("Escape");
    }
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

test("adding a level leaves the focus on that button", async ({ arcade }) => {
  await arcade.open("#/edit/breakout");
  await arcade.button("Add a level").focus();
  await arcade.press("Space", "Space");
  await expect(arcade.button(/^3$/)).toHaveAttribute("aria-current", "true");
  await expect(arcade.button("Add a level")).toBeFocused();
});

test("the second half of a double click removes no level and paints nothing", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/edit/breakout");
  await arcade.button("Add a level").focus();
  await arcade.press("Space", "Space");
  await arcade.button("Options").click();
  await arcade.button("Remove this level").dblclick();
  await arcade.press("Escape");
  await expect(page.locator(".sheet-tabs button")).toHaveText(["1", "2", ""]);

  await arcade.open("#/snake?mode=journey&stage=1");
  await arcade.button("Options").click();
  await arcade.button("Edit a copy").dblclick({ delay: 50 });
  await expect(page.locator("[data-editor]")).toBeVisible();
  await expect(arcade.button("Undo")).toHaveClass(/dimmed/);
});
