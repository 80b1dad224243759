// Three Masters and the autopilot in wasm: the time of each step in which all four decide.
import { takeOverClock } from "./decisions.js";
import { percentile } from "./statistics.js";

const MATCHES = 5;

export default async function ({ open }) {
  const times = [];
  for (let seed = 1; seed <= MATCHES; seed++) {
    const link = `#/snake?mode=arena&rivals=3&opponent=master&habits=1&autopilot=1&seed=${seed}`;
    const { page } = await open(link, (page) => page.addInitScript(takeOverClock));
    await page.keyboard.press("Space");
    await page.locator(".head").waitFor();
    // Without a GPU, painting takes the cores from the thread that is being timed.
    await page.addStyleTag({ content: "body { display: none }" });
    const ofFour = await page.evaluate(() =>
      window.timeWholeRound(
        150,
        () => document.querySelectorAll(".other-head, .head").length === 4,
      ),
    );
    times.push(...ofFour);
    await page.close();
  }
  const [median, p99, most] = [0.5, 0.99, 1].map((share) => percentile(times, share).toFixed(1));
  console.log(
    `${times.length} steps with three Masters: ${median} ms at the median, ` +
      `${p99} ms at the 99th percentile, ${most} ms at most`,
  );
}
