import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/chromium.js";

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  use: { launchOptions, reducedMotion: "reduce", actionTimeout: 30_000 },
  projects: [
    {
      name: "phone",
      use: { viewport: { width: 360, height: 700 }, isMobile: true, hasTouch: true },
    },
    // What doesn't depend on the layout is tested once.
    { name: "desktop", use: { viewport: { width: 1280, height: 800 } }, grepInvert: /@once/ },
  ],
});
