// Getting through the walls of a run.

/** Lets the autopilot, which must be playing at 1×, go on to its next offer of perks. */
export async function watchToOffer(arcade) {
  await arcade.press("=", "=", "=");
  while (!(await arcade.page.locator("[data-perk]").count())) await arcade.run(200);
  await arcade.press("-", "-", "-");
}

/** Keeps the paddle under the lowest ball, a little off its middle, until the page is left. */
function followBall() {
  const move = (time) => {
    requestAnimationFrame(move);
    const boxes = [...document.querySelectorAll(".ball")].map((ball) =>
      ball.getBoundingClientRect(),
    );
    const [lowest] = boxes.sort((a, b) => b.y - a.y);
    if (!lowest || window.hasStoppedPlaying) return;
    const clientX = lowest.x + lowest.width * (0.5 + 1.2 * Math.sin(time / 700));
    dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", clientX }));
  };
  if (window.hasStoppedPlaying === undefined) requestAnimationFrame(move);
  window.hasStoppedPlaying = false;
}

/** Plays a wall with the mouse, as far as its offer. */
export async function playToOffer(arcade) {
  const { page } = arcade;
  await page.evaluate(followBall);
  while (!(await page.locator("[data-perk]").count())) {
    await arcade.expectPhase("playing");
    if (await page.locator(".caption").count()) await arcade.press("ArrowUp");
    await arcade.run(2000);
  }
  // The offer ignores presses at first.
  await arcade.run(600);
}

/** Stays in a corner until the run is over and its buttons are there. */
export async function loseRun(arcade) {
  const { page } = arcade;

  await page.evaluate(() => (window.hasStoppedPlaying = true));
  await page.keyboard.down("ArrowLeft");
  while ((await arcade.screen.getAttribute("data-phase")) !== "over") {
    await arcade.press("ArrowUp");
    await arcade.run(1500);
  }
  await page.keyboard.up("ArrowLeft");
  await arcade.run(600);
}

export const offered = (page) =>
  page.locator("[data-perk]").evaluateAll((cards) => cards.map((card) => card.dataset.perk));
