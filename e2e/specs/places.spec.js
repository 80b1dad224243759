// Where each round is set, and what can be told apart there.
import { expect, test } from "../support/arcade.js";
import { sharesInContrast } from "../support/contrast.js";

const PLACES = ["neon", "meadow", "marsh", "vaults", "mirrors", "night"];
const stars = (stages) => ({
  awards: Object.fromEntries(
    Array.from({ length: stages }, (_, stage) => [`stage/${stage + 1}`, 1]),
  ),
});
const expectPlace = (page, place) =>
  expect(page.locator("[data-place]")).toHaveAttribute("data-place", place);

test.describe("contrast", () => {
  test.use({ contextOptions: { reducedMotion: "reduce" } });

  for (const [place, high_contrast] of [
    ...PLACES.map((place) => [place, false]),
    ["meadow", true],
  ]) {
    test(`walls, food and hazards have 3:1 with the floor, and decoration has not: ${place}${high_contrast ? " in high contrast" : ""}`, async ({
      arcade,
      page,
    }) => {
      await arcade.withProfile({
        settings: { place: place[0].toUpperCase() + place.slice(1), high_contrast },
      });
      // The least share of its cell that each must fill with such colours.
      for (const [twists, least] of [
        [
          "poison&maze=2",
          { ".box.wall": 0.5, ".box.food": 0.25, ".box.poison": 0.25, ".box.head": 0.1 },
        ],
        ["flee", { ".box.food": 0.25 }],
        ["portal", { ".box.food": 0.25 }],
        ["key", { ".box.locked": 0.25, ".box.key": 0.2 }],
        ["gold&autopilot=1", { ".box.gold": 0.2 }],
      ]) {
        await arcade.start(`#/snake?mode=mix&foods=5&seed=1&twists=${twists}`);
        await expectPlace(page, place);
        while (!(await page.locator(Object.keys(least)[0]).count())) await arcade.run(250);
        await page.addStyleTag({ content: ".steering-hint { display: none }" });
        const shares = await sharesInContrast(page, Object.keys(least), 3);
        for (const [selector, share] of Object.entries(least)) {
          expect.soft(shares[selector].lowest, `${twists} ${selector}`).toBeGreaterThan(share);
        }
      }
      await arcade.start("#/snake?seed=1");
      await page.addStyleTag({ content: ".steering-hint, .scene { display: none }" });
      const { ".box": floor } = await sharesInContrast(page, [".box"], 1.7);
      expect(floor.highest).toBeLessThan(0.04);
    });
  }
});

test("each mode, world and day has its place", async ({ arcade, page }) => {
  for (const [link, place] of [
    ["snake?mode=wrap", "neon"],
    ["snake?mode=classic", "meadow"],
    ...PLACES.slice(1).map((place, world) => [`snake?mode=journey&stage=${6 * world + 6}`, place]),
    ["snake?mode=daily&day=20511", "marsh"],
    ["snake?mode=daily&day=20512", "vaults"],
    ["pong?mode=match", "meadow"],
    ["breakout?mode=campaign&level=20", "night"],
  ]) {
    await arcade.start(`#/${link}`);
    await expectPlace(page, place);
  }
  for (const game of ["Snake", "Pong", "Breakout"]) {
    await arcade.open("#/daily");
    await page.getByRole("group", { name: game }).getByRole("button", { name: "Play" }).click();
    await expectPlace(page, "mirrors");
  }
});

test("an open place can be chosen for free rounds, and changes no stage", async ({
  arcade,
  page,
}) => {
  await arcade.withProfile(stars(6));
  await arcade.open("#/snake");
  await arcade.button("Options").click();
  await expect(page.getByRole("group", { name: "Place" }).getByRole("button")).toHaveText([
    "Each mode's own",
    "Neon",
    "Meadow",
    "Marsh",
  ]);
  await arcade.button("Marsh").click();
  await arcade.reload();
  for (const [link, place] of [
    ["snake?mode=arena", "marsh"],
    ["pong?mode=versus", "marsh"],
    ["snake?mode=journey&stage=1", "meadow"],
  ]) {
    await arcade.start(`#/${link}`);
    await expectPlace(page, place);
  }
});

test("a stage has its name up its side, and a bar that drains past the stars", async ({
  arcade,
  page,
}) => {
  await arcade.start("#/snake?mode=journey&stage=1&pace=step");
  await expect(page.locator("h1 .vertical")).toHaveText("First bite");
  await expect(page.locator("h1 .vertical")).toHaveCSS("writing-mode", "vertical-rl");
  const [fill, threeStars] = [page.locator(".meter i"), page.locator(".meter > span").last()];
  const lead = async () => {
    const [bar, mark] = [await fill.boundingBox(), await threeStars.boundingBox()];
    return Math.round(bar.x + bar.width - mark.x - mark.width / 2);
  };
  await arcade.steer("R".repeat(85));
  expect(await lead()).toBeGreaterThan(2);
  await expect(page.getByRole("img", { name: "3 of 3 stars" })).toBeVisible();
  await arcade.steer("RR");
  expect(await lead()).toBeLessThan(-2);
  await expect(page.getByRole("img", { name: "2 of 3 stars" })).toBeVisible();
});

test("a new world has a title card, until a move or a moment later", async ({ arcade, page }) => {
  await arcade.withProfile(stars(6));
  const card = page.locator(".world-card");
  await arcade.start("#/snake?mode=journey&stage=7");
  await expect(card).toContainText("World 2Marsh");
  await arcade.run(2600);
  await expect(card).toHaveCount(0);
  await arcade.start("#/snake?mode=journey&stage=13");
  await arcade.steer("R");
  await expect(card).toHaveCount(0);
  await arcade.start("#/snake?mode=journey&stage=1");
  await expect(card).toHaveCount(0);
});

test("the map keeps locked stages secret, and the arrows follow its road", async ({
  arcade,
  page,
}) => {
  await arcade.withProfile(stars(4));
  await arcade.open("#/journey");
  await expect(page.locator(".worlds .thumbnail")).toHaveCount(5);
  await expect(page.locator(".worlds")).not.toContainText("Long tail");
  await expect(arcade.button("Stage 6, locked")).toBeDisabled();
  for (const [key, stage] of [
    ["ArrowRight", "4 · "],
    ["ArrowUp", "3 · "],
    ["ArrowLeft", "2 · "],
    ["ArrowDown", "5 · "],
  ]) {
    await arcade.press(key);
    await expect(page.locator(":focus")).toContainText(stage);
  }
});

test("the lantern shows what is near the head or a food, also across an edge, and nothing else", async ({
  arcade,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await arcade.start("#/snake?mode=mix&twists=fog&pace=step&seed=3");
  await arcade.steer("R".repeat(19));
  await page.addStyleTag({
    content: ".ground { background: #fff !important } .ground > * { display: none !important }",
  });
  const [[x, y], [foodX, foodY]] = [await arcade.cell("head"), await arcade.cell("food")];
  expect([x, y]).toEqual([27, 6]);
  const isLit = async (x, y) => {
    const png = await page.locator(`.box[data-x="${x}"][data-y="${y}"]`).screenshot();
    return page.evaluate(
      async (png) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
        const canvas = new OffscreenCanvas(1, 1).getContext("2d");
        canvas.drawImage(image, 0, 0, 1, 1);
        return canvas.getImageData(0, 0, 1, 1).data[0] > 60;
      },
      [...png],
    );
  };
  const across = foodX > 14 ? -3 : 3;
  expect([await isLit(27, 9), await isLit(2, 6), await isLit(foodX + across, foodY)]).toEqual([
    true,
    true,
    true,
  ]);
  expect([await isLit(27, 0), await isLit(5, 6)]).toEqual([false, false]);
});

test("nothing on the page moves in a pause", async ({ arcade, page }) => {
  for (const link of ["snake?mode=classic", "snake?mode=journey&stage=15", "pong?mode=match"]) {
    await arcade.start(`#/${link}`);
    const endless = () =>
      page.evaluate(
        () =>
          document
            .getAnimations()
            .filter(
              (animation) =>
                animation.playState === "running" &&
                animation.effect.getTiming().iterations === Infinity,
            ).length,
      );
    expect(await endless()).toBeGreaterThan(0);
    await arcade.press("p");
    await expect.poll(endless).toBe(0);
  }
});
