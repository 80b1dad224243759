// A gamepad that a test can press.

export const [A, B, X, Y, SHOULDER, START] = [0, 1, 2, 3, 5, 9];
export const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];

/** For every page from now on. */
export function plugIn(page) {
  return page.addInitScript(() => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0] };
    navigator.getGamepads = () => [null, window.pad];
  });
}

export async function push(arcade, ...buttons) {
  for (const index of buttons) {
    for (const pressed of [true, false]) {
      await arcade.page.evaluate(
        (state) => (window.pad.buttons[state.index].pressed = state.pressed),
        { index, pressed },
      );
      await arcade.run(20);
    }
  }
}
