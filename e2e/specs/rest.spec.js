// The screen stays awake while a round is live, and a title rests when it is left alone.
import { expect, test } from "../support/arcade.js";

test("a live round holds a wake lock, and takes it again after a pause", async ({
  arcade,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    WakeLock.prototype.request = async () =>
      ++window.locks && { release: async () => window.locks-- };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await arcade.open("#/snake?autopilot=1");
  await expectLocks(0);
  await arcade.press("Space");
  await expectLocks(1);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await expectLocks(0);
  await arcade.press("p");
  await expectLocks(1);
});

for (const game of ["snake", "pong"]) {
  test(`the title of ${game} rests after 20 seconds, until the next input`, async ({
    arcade,
    page,
  }) => {
    await arcade.open(`#/${game}`);
    expect(await arcade.backdropMoves()).toBe(true);
    await arcade.run(17_000);
    expect(await arcade.backdropMoves()).toBe(false);
    await page.mouse.move(10, 10);
    await arcade.settle();
    expect(await arcade.backdropMoves()).toBe(true);
  });
}
