import { defineConfig } from "@playwright/test";

// `cargo xtask test` sets SITE and CHROMIUM.
export default defineConfig({
  outputDir: "results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: process.env.SITE ?? "http://127.0.0.1:8080/",
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    // It would answer requests that some tests want to fail. The offline tests allow it.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
