import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/site.js";

export default defineConfig({
  testDir: "specs",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    launchOptions,
    actionTimeout: 20_000,
    viewport: { width: 1280, height: 800 },
    locale: "en",
    serviceWorkers: "block",
  },
});
