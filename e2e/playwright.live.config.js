// Live play, on the real clock. `scripts/test live` runs it in a network namespace.
import { defineConfig } from "@playwright/test";
import usual from "./playwright.config.js";

export default defineConfig(usual, {
  testDir: "live",
  // Each test has up to four browsers that play in real time.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
});
