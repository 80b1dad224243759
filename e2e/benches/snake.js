// DOM changes and main-thread time per Snake move, by length, and what happens between moves.
import { setTimeout } from "node:timers/promises";

const LENGTHS = [3, 100, 400];
const [WARM_UP, MOVES, RUNS] = [30, 100, 3];

// Follows the back-and-forth path of endgame practice, which is a closed loop on a wrapping board.
function followPath() {
  const head = document.getElementsByClassName("head");
  const steer = () => {
    const [x, y] = [Number(head[0].dataset.x), Number(head[0].dataset.y)];
    const [onward, end] = y % 2 ? ["ArrowLeft", 0] : ["ArrowRight", 27];
    const key = x === end ? "ArrowDown" : onward;
    if (key !== steer.last) dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
    steer.last = key;
  };
  const count = { moves: 0, changes: 0, waiting: null };
  let last;
  new MutationObserver((records) => {
    count.changes += records.length;
    if (!head[0] || head[0] === last) return;
    last = head[0];
    count.moves += 1;
    steer();
    if (count.moves === count.waiting?.moves) count.waiting.resolve(count.changes);
  }).observe(document.body, {
    subtree: true,
    attributes: true,
    childList: true,
    characterData: true,
  });
  window.changesAt = (moves) => new Promise((resolve) => (count.waiting = { moves, resolve }));
}

// Twenty seconds at the normal pace, down a staircase.
async function watchFrames() {
  const frame = () => new Promise(requestAnimationFrame);
  const head = () => document.querySelector("[data-sprite=head]");
  const place = () => JSON.stringify(head().getBoundingClientRect(), ["x", "y"]);
  for (const start = place(); place() === start;) await frame();
  const turns = [];
  let [moved, last] = [0, place()];
  for (let count = 1; count <= 1200; count++) {
    const key = count % 53 === 0 && ["ArrowDown", "ArrowRight"][turns.length % 2];
    const look = () => head().parentElement.style.transform + head().firstChild.style.rotate;
    const before = look();
    if (key) dispatchEvent(new KeyboardEvent("keydown", { key, code: key }));
    await frame();
    if (key) turns.push(look() !== before);
    moved += place() !== last;
    last = place();
  }
  return { moving: moved / 1200, turns };
}

function nextMove() {
  return new Promise((moved) => {
    const observer = new MutationObserver(() => moved(observer.disconnect()));
    observer.observe(document.querySelector(".grid"), { subtree: true, attributes: true });
  });
}

async function run(open, length, seed) {
  const { page, metrics } = await open(`#/snake?pace=fast&length=${length}&seed=${seed}`);
  await page.evaluate(followPath);
  await page.keyboard.press("Space");
  const at = async (moves) => [
    await page.evaluate((moves) => window.changesAt(moves), moves),
    (await metrics()).TaskDuration,
  ];
  const [before, after] = [await at(WARM_UP), await at(WARM_UP + MOVES)];
  await page.close();
  return { changes: (after[0] - before[0]) / MOVES, time: ((after[1] - before[1]) * 1000) / MOVES };
}

export default async function ({ open }) {
  const means = LENGTHS.map(() => ({ changes: 0, time: 0 }));
  for (let seed = 1; seed <= RUNS; seed++) {
    for (const [index, length] of LENGTHS.entries()) {
      const { changes, time } = await run(open, length, seed);
      means[index].changes += changes / RUNS;
      means[index].time += time / RUNS;
    }
  }
  for (const [index, { changes, time }] of means.entries()) {
    const ratio = (time / means[0].time).toFixed(2);
    console.log(
      `length ${LENGTHS[index]}: ${changes.toFixed(1)} DOM changes, ${time.toFixed(2)} ms a move (${ratio}×)`,
    );
  }

  const { page, metrics } = await open("#/snake?seed=1");
  await page.keyboard.press("Space");
  await page.locator("[data-sprite=head]").waitFor();
  const { moving, turns } = await page.evaluate(watchFrames);
  console.log(`the head is at a new place on ${(moving * 100).toFixed(1)}% of frames`);
  console.log(`${turns.filter(Boolean).length} of ${turns.length} turns show on the next frame`);

  await page.goto(page.url().replace("pace=normal", "pace=relaxed"));
  await page.keyboard.press("Space");
  await page.locator(".grid").waitFor();
  let script = 0;
  for (let move = 0; move < 20; move++) {
    await page.evaluate(nextMove);
    const before = (await metrics()).ScriptDuration;
    await setTimeout(300);
    script += (await metrics()).ScriptDuration - before;
  }
  console.log(`script in the 300 ms after each of 20 moves: ${(script * 1000).toFixed(1)} ms`);
}
