// The screens that need a connection, under the checks that ../specs/screens.spec.js makes of the others.
import AxeBuilder from "@axe-core/playwright";
import { misfits, styleFaults } from "../support/layout.js";
import { expect, gather, sameResult, start, steerIntoWalls, test } from "../support/live.js";

async function check(name, { page }) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  faults.push(...(await page.evaluate(misfits)), ...(await page.evaluate(styleFaults)));
  expect.soft(faults, name).toEqual([]);
}

test("the lobby, a hold and a result fit a small phone either way up, and pass axe", async ({
  players,
}) => {
  const both = await players("W".repeat(20), "字".repeat(20));
  const [host, guest] = both;
  await host.page.setViewportSize({ width: 320, height: 568 });
  await guest.page.setViewportSize({ width: 568, height: 320 });
  await gather("Arena", both);
  await host.choose("Pace", "Fast");
  for (const player of both) await check("lobby", player);
  await steerIntoWalls([guest]);
  await start(both);
  await expect(host.page.locator(".call-out")).toBeVisible();
  await guest.button("Pause").click();
  await host.hold.waitFor();
  for (const player of both) await check("hold", player);
  await guest.button("Resume").click();
  await sameResult(both);
  for (const player of both) {
    await expect(player.button("Rematch")).toBeFocused();
    await check("result", player);
  }
});

test("a lobby can be worked by the arrows alone", async ({ players }) => {
  const [host, guest] = await players("Ann", "Bo");
  await host.open("#/cups");
  await host.press("ArrowUp", "Enter");
  await expect(host.button("Share the link")).toBeFocused();
  await host.press("ArrowDown", "ArrowDown", "ArrowLeft");
  await guest.follow(await host.link("live-link"));
  await guest.press("Space");
  await expect(guest.page.getByText("Smash and spin")).toBeHidden();
  await expect(host.button("Start")).toBeFocused();
  await host.press("Space");
  await guest.expectPhase("playing");
  await expect(guest.page.locator(".swing")).toHaveCount(0);
});
