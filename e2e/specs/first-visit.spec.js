// A newcomer's first minute.
import { expect, test } from "../support/arcade.js";

const chosenCard = (page) => page.locator(".mode-cards [aria-pressed=true]");

test("one press plays Wrap, with a near goal that moves on", async ({ arcade, page }) => {
  await arcade.start("");
  await expect(page).toHaveURL(/mode=wrap/);
  await arcade.start("#/snake?seed=3");
  await expect(page.locator(".near-goal")).toHaveText("Next goal 5");
  await arcade.eat(5);
  await expect(page.locator(".near-goal")).toHaveText("Next goal 10");
});

test("the first result points to the Journey, until a stage has been won", async ({
  arcade,
  page,
}) => {
  const lose = async () => {
    await arcade.start("#/snake?mode=classic&pace=step");
    await arcade.steer("D".repeat(11));
    await arcade.run(500);
  };
  await lose();
  await expect(page.getByRole("dialog")).toContainText("Next goal 5");
  await arcade.button("Try the Journey").click();
  await arcade.solve(1);
  await lose();
  await expect(arcade.button("Try the Journey")).toHaveCount(0);
});

test("a first visit selects the richest mode, and a link without one is still Classic", async ({
  arcade,
  page,
}) => {
  for (const [link, mode] of [
    ["pong", "Ladder"],
    ["breakout", "Run"],
    ["pong?seed=1", "Classic"],
    ["breakout?seed=1", "Classic"],
  ]) {
    await arcade.open(`#/${link}`);
    await expect(chosenCard(page)).toContainText(mode);
  }
});

test("a player who has only ever played Classic still finds it selected", async ({
  arcade,
  page,
}) => {
  await arcade.withProfile({
    records: { "pong?mode=classic": { result: { score: 40 }, day: 20000 } },
  });
  await arcade.open("#/pong");
  await expect(chosenCard(page)).toHaveText("ClassicBest 40");
});

test("paces show their speed", async ({ arcade, page }) => {
  await arcade.open("#/snake");
  await arcade.button("Options").click();
  await expect(page.getByRole("group", { name: "Pace" }).locator("small")).toHaveText([
    "by key",
    "2–5/s",
    "4–10/s",
    "5/s",
    "14/s",
  ]);
});
