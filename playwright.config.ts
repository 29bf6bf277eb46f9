import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-browser.js';

// BASE_URL points the tests at a server that is already running, such as `npm run dev`.
const running = process.env.BASE_URL;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // Stacking is mostly waiting, so the whole game runs beside the other files. A third worker would
  // only share out the cores that software WebGL needs.
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 60_000,
    baseURL: running,
    launchOptions: launchOptions(),
    // Each test would otherwise fetch the whole offline copy. Those that need it allow it.
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 720 },
  },
  webServer: running
    ? undefined
    : {
        command: 'node dist/cli/main.js serve --port 0',
        // Playwright hands the named group to the tests as their base URL.
        wait: { stdout: /(?<playwright_test_base_url>http:\/\/\S+)/ },
      },
});
