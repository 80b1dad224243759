// The modes and twists that the build has, so that a guard takes in a new one by itself.
import { MADE_PUZZLE } from "./puzzles.js";
import { MADE_BREAKOUT, MADE_SNAKE } from "./screens.js";

export const GAMES = ["snake", "pong", "breakout"];

/** The values that a link's last option can have, as the notice about a bad one lists them. */
async function allowed(arcade, link) {
  await arcade.open(`${link}=none`);
  const notice = await arcade.alert.textContent();
  return notice.match(/can be: (.*)\./)[1].split(", ");
}

/** A link to each of a game's modes, and to the options that put the most on its screens. */
export async function linksOf(arcade, game) {
  const modes = (await allowed(arcade, `#/${game}?mode`)).map((mode) =>
    mode === "made" ? MADE_SNAKE : `mode=${mode}`,
  );
  if (game === "snake") {
    const twists = await allowed(arcade, "#/snake?mode=mix&twists");
    modes.push(
      `mode=mix&twists=${twists}&goal=25`,
      "mode=arena&players=2&rivals=2&habits=1",
      "mode=daily&day=20512",
      "mode=puzzle&puzzle=26",
      MADE_PUZZLE,
    );
  }
  if (game === "pong") modes.push("mode=versus&smash=1", "mode=ladder&rung=7&slow=1");
  if (game === "breakout") modes.push(`${MADE_BREAKOUT}&slow=1`);
  return modes.map((mode) => `#/${game}?${mode}`);
}
