// Lighthouse's four scores with its mobile settings: the median of nine runs, each in a new browser.
import { launch } from "chrome-launcher";
import lighthouse from "lighthouse";
import { percentile } from "./statistics.js";

const RUNS = 9;

async function audit(url) {
  const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
  const chrome = await launch({
    chromeFlags: ["--headless", "--disable-background-networking", ...asRoot],
  });
  try {
    return Object.values((await lighthouse(url, { port: chrome.port })).lhr.categories);
  } finally {
    chrome.kill();
  }
}

export default async function ({ site }) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await audit(site.url));
  for (const [index, { title }] of runs[0].entries()) {
    const scores = runs.map((run) => Math.round(run[index].score * 100));
    console.log(`${title}: ${percentile(scores, 0.5)} (${scores.join(", ")})`);
  }
}
