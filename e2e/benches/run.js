// Runs the benchmark that the first argument names, against the release build in dist/.
import { chromium } from "@playwright/test";
import { launchOptions, serve } from "../support/site.js";

const { default: measure } = await import(`./${process.argv[2]}.js`);
const site = await serve();
let browser;

/** A fresh page on `fragment`, with Chromium's own counters at hand. */
async function open(fragment, prepare = () => {}) {
  browser ??= await chromium.launch(launchOptions);
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    serviceWorkers: "block",
  });
  await prepare(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  await page.goto(site.url + fragment);
  await page.locator("[data-phase]").waitFor();
  const metrics = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
  return { page, devtools, metrics };
}

try {
  await measure({ open, site });
} finally {
  await browser?.close();
  site.close();
}
