// Runs a benchmark against the release build in dist/: node run.js NAME [FOLDER OF ANOTHER BUILD]
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../support/site.js";

const [benchmark, otherFolder] = process.argv.slice(2);
const { default: measure, cases = [benchmark] } = await import(`./${benchmark}.js`);
let browser;

/** A fresh page of `site` on `fragment`, with Chromium's own counters at hand. */
async function open(site, fragment, prepare = () => {}, options = {}) {
  browser ??= await chromium.launch(launchOptions);
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
    ...options,
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await prepare(page, devtools);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(site.url + fragment);
  await page.locator("[data-phase]").waitFor();
  const metrics = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  return { page, devtools, metrics };
}

// The builds take turns at each case, since a shared machine's speed drifts.
for (const name of cases) {
  for (const folder of otherFolder ? ["dist", otherFolder] : ["dist"]) {
    if (folder === otherFolder) console.log("  and the other build:");
    const site = await serve(folder);
    try {
      await measure({ open: (...rest) => open(site, ...rest), site }, name);
    } finally {
      await browser?.close();
      browser = undefined;
      site.close();
    }
  }
}
