import jsQR from "jsqr";
import { PNG } from "pngjs";
import { expect, test } from "../support/arcade.js";
import { CUP, RESULTS, chatOf, paste } from "../support/cups.js";
import { MADE_SNAKE } from "../support/screens.js";

const rows = (page) => page.locator("[data-cup-table] [data-player]");
const report = (page) => page.locator(".paste-report");
const standings = (page) =>
  rows(page).evaluateAll((rows) =>
    rows.map((row) => `${row.querySelector("bdi").textContent} ${row.dataset.points}`),
  );

/** Three times the Journey's first stage, each with a seed of its own. */
async function makeCup(arcade, name) {
  await arcade.open("#/snake");
  await arcade.button("Friends").click();
  await arcade.button("New cup").click();
  await arcade.page.getByRole("textbox").fill(name);
  for (let board = 0; board < 3; board++) {
    await arcade.button("Stage").nth(board).click();
    for (let turn = 0; turn < board; turn++)
      await arcade.button("The one before").nth(board).click();
  }
  await arcade.button("Make the cup").click();
  return arcade.link("cup-link");
}

test("five players finish a cup, whose table outlasts a reload and a backup", async ({
  arcade,
  page,
  newFriend,
}) => {
  test.slow();
  const invitation = await makeCup(arcade, "Friday cup");
  const messages = [];
  for (const [name, outcomes] of [
    ["Ann", "WWW"],
    ["Bo", "WWL"],
    ["=1+1", "WLL"],
    ["<b>Di</b>", "LLL"],
    ["Bo", "LWW"],
  ]) {
    const player = await newFriend();
    await player.open("#/snake?mode=wrap&pace=step");
    await player.follow(invitation);
    for (const [board, outcome] of [...outcomes].entries()) {
      await player.button(`Play board ${board + 1}`).click();
      await (outcome === "W" ? player.solve(1) : player.loseFirstStage());
      await player.press("n");
    }
    messages.push(await player.shared("Send my results", name));
    const link = await player.link("cup-result");
    expect(messages.at(-1)).toBe(`My results in “Friday cup”: ${link}`);
    expect(link.length).toBeLessThan(2000);
    await player.page.close();
  }

  await arcade.follow(messages[0].match(/http\S+/)[0]);
  await expect(page.getByText("Added to the table: Ann.")).toBeVisible();
  await paste(
    page,
    messages.map((message) => `[09:14, 31/12/2026] Someone: ${message}`).join("\n"),
  );
  await expect(report(page)).toHaveText("Players added: 4.Repeats, no better than the table's: 1.");
  const table = ["Ann 10", "Bo (2) 8", "Bo 7", "=1+1 5", "<b>Di</b> 3"];
  expect(await standings(page)).toEqual(table);
  await arcade.reload();
  expect(await standings(page)).toEqual(table);

  const csv = (await arcade.saved("Export CSV")).toString().trim().split("\n");
  expect(csv[1]).toBe('1,"Ann",10,"77 moves (Step)",3,"77 moves (Step)",3,"77 moves (Step)",4');
  expect(csv.slice(1).map((line) => line.split(",")[1])).toEqual([
    '"Ann"',
    '"Bo (2)"',
    '"Bo"',
    `"'=1+1"`,
    '"<b>Di</b>"',
  ]);
  await arcade.button("Picture").click();
  expect(PNG.sync.read(await arcade.saved("Save picture")).height).toBe(410 + 5 * 84);

  await arcade.open("#/records");
  const buffer = await arcade.saved("Export backup");
  const other = await newFriend();
  await other.open("#/records");
  await other.page
    .locator("[type=file]")
    .setInputFiles({ name: "backup.tricade", mimeType: "text/plain", buffer });
  await other.page.getByText("merged in").waitFor();
  await other.open("#/cups");
  await other.button("Open").click();
  expect(await standings(other.page)).toEqual(table);
});

test("a round of a cup outlasts a reload, and leads to the next board and back", async ({
  arcade,
  page,
}) => {
  await arcade.open("#/snake?mode=wrap&pace=step");
  await makeCup(arcade, "");
  await arcade.press("Space");
  await arcade.steer("RR");
  await arcade.reload();
  await arcade.press("p");
  await expect(page.locator(".briefing")).toContainText("Snake cup · Board 1 of 3");
  await arcade.solve(1, 2);
  for (const next of ["Next board", "Next board", "Back to the cup"]) {
    await arcade.run(500);
    await expect(arcade.button(next)).toBeFocused();
    await arcade.press("Space");
    if (next === "Next board") await arcade.solve(1);
  }
  await expect(arcade.button("Send my results")).toBeFocused();
  expect(await standings(page)).toEqual(["You 3"]);

  await arcade.button("Board 2").click();
  await arcade.loseFirstStage();
  await expect(arcade.button("Send my results")).toBeVisible();
  await arcade.reload();
  expect(await standings(page)).toEqual(["You 3"]);

  await arcade.open("#/cups");
  await arcade.button("Remove").click();
  await arcade.button("Remove").click();
  await arcade.reload();
  await expect(arcade.button("New cup")).toBeVisible();
  await expect(arcade.button("Open")).toHaveCount(0);
});

test("a cup takes a mix and a made level, and says so if there is none", async ({
  arcade,
  page,
}) => {
  const choose = async () => {
    await arcade.open("#/cups");
    await arcade.button("New cup").click();
    await arcade.button("Mix").nth(1).click();
    await arcade.button("Custom").nth(2).click();
    await arcade.button("Make the cup").click();
  };
  await choose();
  await expect(arcade.alert).toHaveText("Draw a level in the Snake editor first.");
  await arcade.follow(`${arcade.site.url}#/snake?${MADE_SNAKE}`);
  await arcade.button("Edit a copy").click();
  await choose();
  await expect(page.locator(".cup-boards small")).toHaveText([
    /^Generated · /,
    /^Mix · .*Goal 25/,
    /^Custom level · /,
  ]);
});

test("the QR code on the screen holds the invitation", async ({ arcade, page }) => {
  await arcade.open(CUP);
  await arcade.button("Invite").click();
  const { data, width, height } = PNG.sync.read(await page.screenshot({ animations: "disabled" }));
  expect(jsQR(new Uint8ClampedArray(data), width, height).data).toBe(await arcade.link("cup-link"));
  expect((await page.locator("dialog .qr-code").boundingBox()).height).toBeGreaterThan(
    height * 0.85,
  );
});

test("a real paste counts what it skips, and a second tab sees the table", async ({
  arcade,
  context,
  page,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await makeCup(arcade, "Another");
  await paste(page, RESULTS[0]);
  await expect(arcade.alert).toHaveText("Skipped because it is for another cup: 1 (Player A).");
  await arcade.open(CUP);
  const second = await context.newPage();
  await second.goto(page.url());
  await page.bringToFront();

  const quoted = RESULTS[0].replace(/.{1,70}/g, "> $&\n");
  await page.evaluate(
    (log) => navigator.clipboard.writeText(log),
    `${quoted}\n${RESULTS[1].slice(0, 300)} hello`,
  );
  await page.locator("[data-cup-paste]").press("ControlOrMeta+v");
  await expect(arcade.alert).toHaveText(
    "Players added: 1.Skipped because it has been cut short: 1.",
  );
  await page.locator("[data-cup-paste]").fill("no links here");
  await expect(arcade.alert).toHaveText("There is no result link in what was pasted.");
  await paste(page, RESULTS[2].padEnd(2_000_001));
  await expect(page.locator(".notice-bar")).toContainText("it has over 2000000 characters");
  await expect(rows(page)).toHaveCount(1);
  await expect(rows(second)).toHaveCount(1);
});

/** Presses a button in the first task in which a check has progress to show. */
function pressDuringCheck(page, selector) {
  return page.evaluate((selector) => {
    const observer = new MutationObserver(() => {
      if (!(document.querySelector("progress")?.value > 300)) return;
      observer.disconnect();
      document.querySelector(selector).click();
    });
    observer.observe(document.body, { subtree: true, attributes: true });
  }, selector);
}

test("leaving a check keeps what it has done, and says so", async ({ arcade, page }) => {
  await arcade.open(RESULTS[0]);
  await rows(page).waitFor();
  await pressDuringCheck(page, ".paste + .button-row button");
  await paste(page, chatOf(199));
  await expect(arcade.alert).toContainText("The check was cancelled.");
  await arcade.press("Escape");
  await expect(arcade.button("Watch everyone")).toBeFocused();
  expect(await rows(page).count()).toBeGreaterThan(30);
});

test("a check can be cancelled, and what is pasted again fills the table to its limit", async ({
  arcade,
  page,
}) => {
  await arcade.open(CUP);
  await pressDuringCheck(page, ".checking button");
  await paste(page, chatOf(201));
  await expect(report(page)).toContainText("The check was cancelled.");
  const kept = await rows(page).count();
  expect(kept > 0 && kept < 200).toBe(true);

  await paste(page, chatOf(201));
  await expect.poll(() => arcade.settle().then(() => rows(page).count())).toBe(200);
  await expect(arcade.alert).toContainText("the table is full at 200 players: 1");
});

test("a result opens without its invitation, and a cut one names the cause", async ({
  arcade,
  page,
}) => {
  await arcade.open(RESULTS[0]);
  await expect(rows(page)).toHaveCount(1);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Friday cup");
  for (const [link, what] of [
    [RESULTS[1], "result was not added"],
    [CUP, "cup was not opened"],
  ]) {
    await arcade.open(link.slice(0, -9));
    await expect(arcade.alert).toHaveText(`The ${what}: it has been cut short.`);
  }
});

test("Watch everyone plays the best eight with their names, and Back leaves it", async ({
  arcade,
  page,
}) => {
  await arcade.open(CUP);
  await paste(page, RESULTS.join("\n"));
  await arcade.button("Watch everyone").click();
  await arcade.button(/^2$/).click();
  await expect(page.locator(".lane bdi")).toHaveCount(8);
  await arcade.run(2000);
  await arcade.button("Pause").click();
  const paused = await page.locator(".heat").innerHTML();
  await arcade.run(2000);
  expect(await page.locator(".heat").innerHTML()).toBe(paused);
  await arcade.button("Play").click();
  await arcade.run(30_000);
  await expect(page.locator(".runners li").first()).toHaveText("Player G 92 moves");
  await expect(arcade.button("Watch again")).toBeVisible();

  await page.goBack();
  await rows(page).last().click();
  await expect(page.locator(".lane bdi")).toHaveText(["Player E"]);
});
