import { expect, test } from "../support/arcade.js";
import { stroke } from "../support/fingers.js";
import * as pad from "../support/gamepad.js";
import { MADE_PUZZLE, solutionOf } from "../support/puzzles.js";

const link = (number) => `#/snake?mode=puzzle&puzzle=${number}`;
const line = (page) => page.locator(".puzzle-bar p");
const expectMoves = (page, moves) =>
  expect(page.locator("[data-moves]")).toHaveAttribute("data-moves", String(moves));

async function swipe(arcade, letters) {
  // The board is turned on an upright phone.
  const onScreen = { U: [60, 0], R: [0, 60], D: [-60, 0], L: [0, -60] };
  for (const [dx, dy] of [...letters].map((letter) => onScreen[letter])) {
    await stroke(
      arcade.page,
      [0, 0.5, 1, 2].map((share) => [195 + dx * share, 250 + dy * share]),
    );
  }
}

const DEVICES = {
  keys: {
    move: (arcade, letters) => arcade.steer(letters),
    undo: (arcade) => arcade.press("z"),
    confirm: (arcade) => arcade.press("Space"),
  },
  swipes: {
    context: { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true },
    move: swipe,
    undo: (arcade) => arcade.button("Undo").tap(),
    confirm: (arcade) => arcade.page.locator("[data-primary]").tap(),
  },
  gamepad: {
    prepare: pad.plugIn,
    move: (arcade, letters) =>
      pad.push(
        arcade,
        ...[...letters].map(
          (letter) => [pad.UP, pad.RIGHT, pad.DOWN, pad.LEFT]["URDL".indexOf(letter)],
        ),
      ),
    undo: (arcade) => pad.push(arcade, pad.B),
    confirm: (arcade) => pad.push(arcade, pad.A),
  },
};

for (const [name, { context, prepare, move, undo, confirm }] of Object.entries(DEVICES)) {
  test.describe(`by ${name}`, () => {
    test.use(context ?? {});

    test("a puzzle is played, undone, resumed and sent as a challenge", async ({
      arcade,
      page,
      newFriend,
    }) => {
      await prepare?.(page);
      await arcade.open(link(9));
      await confirm(arcade);
      await move(arcade, "URRRD");
      await expectMoves(page, 3);
      expect(await arcade.cell("crate")).toEqual([5, 2]);
      await undo(arcade);
      await expectMoves(page, 2);

      await arcade.reload();
      await arcade.expectPhase("paused");
      await confirm(arcade);
      await undo(arcade);
      expect(await arcade.cell("crate")).toEqual([4, 2]);
      await move(arcade, solutionOf(9).slice(1));
      await arcade.run(600);
      await expect(page.getByRole("img", { name: "Star and crown" })).toBeVisible();

      const friend = await newFriend();
      await friend.follow(await arcade.link("challenge-link"));
      await expect(friend.page.locator("[data-challenge]")).toContainText("won in 8 moves");
      await friend.button("Beat it").click();
      await expect(friend.page.locator(".puzzle-bar button")).toHaveText([/Undo/, /Restart/]);
      await friend.steer("RRURURDDDD");
      await expect(friend.page.locator(".info")).toHaveAttribute("data-race", "lost");
    });
  });
}

test("a hint says how far to undo and then the way, and following it earns the star alone", async ({
  arcade,
  page,
}) => {
  await arcade.start(link(1));
  await arcade.steer("RDDD");
  await expect(line(page)).toHaveText("There is no move from here. Undo, or restart.");
  await arcade.press("h");
  await expect(line(page)).toHaveText("No solution from here. Undo 3 moves.");
  await arcade.press("z", "Backspace", "Control+z");
  await expect(line(page)).toHaveText("Go right.");
  while (!(await page.locator("[data-phase=over]").count())) {
    await arcade.press("h");
    await expect(page.locator(".item.advised")).toHaveCount(1);
    const way = (await line(page).textContent()).match(/Go (\w)/)[1];
    await arcade.steer(way.toUpperCase());
  }
  await arcade.run(600);
  await expect(page.locator(".crown-moves.missed")).toHaveCount(1);
  await expect(page.getByRole("img", { name: "Star", exact: true })).toBeVisible();
  await expect(page.locator("[data-challenge-link]")).toHaveCount(0);
  await arcade.button("Next puzzle").click();
  await expect(page.getByRole("heading", { name: "Dead end" })).toBeAttached();
});

test("a gamepad's X asks for a hint, and its B resumes a paused puzzle", async ({
  arcade,
  page,
}) => {
  await pad.plugIn(page);
  await arcade.start(link(1));
  await pad.push(arcade, pad.RIGHT, pad.START, pad.B, pad.X);
  await expect(line(page)).toHaveText("Go right.");
  await expectMoves(page, 1);
});

test("three puzzles are open, and solving one opens the next", async ({ arcade, page }) => {
  await arcade.open();
  await arcade.button("Puzzles").click();
  await arcade.button("All puzzles").click();
  const open = page.locator(".chapter button:enabled");
  await expect(open).toHaveCount(3);
  await arcade.press("ArrowRight", "Space");
  await arcade.steer(solutionOf(2));
  await arcade.expectPhase("over");
  await page.goBack();
  await expect(open).toHaveText([/Hairpin/, /Dead end/, /Small room/, /Back door/]);
});

test("Up and Down go to the puzzle above and below", async ({ arcade, page }) => {
  const awards = Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`puzzle/${number}`, 1]));
  await arcade.withProfile({ awards });
  await arcade.open("#/puzzles");
  for (const [key, name] of [
    ["ArrowUp", "2 · "],
    ["ArrowRight", "3 · "],
    ["ArrowDown", "7 · "],
  ]) {
    await arcade.press(key);
    await expect(page.locator(":focus")).toContainText(name);
  }
});

test("the list of unfinished rounds gives a puzzle's moves", async ({ arcade, page }) => {
  await arcade.start(link(1));
  await arcade.steer("RRR");
  await arcade.open("#/unfinished");
  await expect(page.locator(".record-row")).toContainText("3 moves");
});

test("a made puzzle's card leaves the title's footer on the screen", async ({ arcade, page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await arcade.open(`#/snake?${MADE_PUZZLE}`);
  await expect(arcade.button("More")).toBeInViewport({ ratio: 1 });
});

test("a screen reader hears each side of the head, and can read the whole board", async ({
  arcade,
  page,
}) => {
  await arcade.start(link(17));
  await arcade.steer("RRRDL");
  await arcade.press("z", "z", "z");
  await expect(page.locator("[aria-live]")).toContainText(
    "Column 5, row 3: Head. Up: Closed gate 1. Right: Empty. Down: Empty. Left: body.",
  );
  await expect(page.getByRole("row").nth(3).getByRole("cell").nth(5)).toHaveText("Plate 1");
});

test("a puzzle is made, checked, sent as a link and solved elsewhere", async ({
  arcade,
  page,
  newFriend,
}) => {
  const paint = async (brush, ...cells) => {
    await page.locator(".palette").getByRole("button", { name: brush, exact: true }).click();
    for (const [x, y] of cells) await page.locator(`[data-x="${x}"][data-y="${y}"]`).click();
  };
  const check = page.locator("[data-check]");
  await arcade.open("#/puzzles");
  await arcade.button("Make a puzzle").click();
  await expect(page.locator("[data-level-link]")).toHaveValue("");
  await paint("Flag", [6, 3]);
  await expect(check).toHaveText("Solvable in 3 moves");
  await paint("Pit", [6, 2], [6, 4], [5, 3]);
  await expect(check).toHaveText("No solution");
  await paint("Crate", [4, 3]);
  await expect(check).toHaveText("Solvable in 3 moves");
  const made = await arcade.link("level-link");

  await paint("Crate", [1, 1], [3, 1], [2, 4], [4, 1]);
  await paint("Food", [6, 5]);
  await paint("Wall", [5, 5]);
  await paint("Eraser", [6, 4]);
  await paint("Wall", [6, 4]);
  await expect(check).toHaveText("Too large to check");

  const friend = await newFriend();
  await friend.follow(made);
  await friend.press("Space");
  await friend.steer("RRR");
  await expect(friend.page.locator(".info")).toHaveAttribute("data-outcome", "won");
});
