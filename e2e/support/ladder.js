// Playing Pong with smash and spin.

/** The paddle is near enough to smash once the ball is within this share of the court's height. */
export const NEAR = 0.045;

/** The ball's distance from a paddle's face, as a share of the court's height, and its x in the window. */
export function ballFrom(page, paddle) {
  return page.evaluate((paddle) => {
    const [court, ball, face] = [".court", ".ball", paddle].map((selector) =>
      document.querySelector(selector).getBoundingClientRect(),
    );
    const gap = Math.max(face.top - ball.bottom, ball.top - face.bottom) / court.height;
    return {
      gap,
      x: ball.x + ball.width / 2,
      aside: ball.x + ball.width / 2 - face.x - face.width / 2,
    };
  }, paddle);
}

/** From now on a mouse stays under the ball, and clicks as that arrives. */
function playWithMouse(near) {
  let last = 0;
  const send = (type, clientX) =>
    dispatchEvent(new PointerEvent(type, { pointerType: "mouse", clientX, clientY: 300 }));
  const frame = () => {
    const [court, ball, paddle] = [".court", ".ball", ".paddle.player"].map((selector) =>
      document.querySelector(selector)?.getBoundingClientRect(),
    );
    if (!ball || document.querySelector("[data-phase=over]")) return;
    const gap = (paddle.top - ball.bottom) / court.height;
    send("pointermove", ball.x + ball.width / 2);
    if (gap < near && last >= near)
      ["pointerdown", "pointerup"].forEach((type) => send(type, ball.x));
    last = gap;
    requestAnimationFrame(frame);
  };
  frame();
}

export async function winMatch(arcade) {
  await arcade.page.evaluate(playWithMouse, NEAR);
  await arcade.runUntil("over", 3000);
  await arcade.run(500);
}

/** The stars of a player who has won this many rungs. */
export const awardsUpTo = (rungs) =>
  Object.fromEntries(
    Array.from({ length: rungs }, (_, rung) => [`rung/${rung + 1}`, (rung % 3) + 1]),
  );
