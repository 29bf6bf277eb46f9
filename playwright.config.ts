import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/find-browser.js';
import { PLAIN_NAME } from './tests/browser/plain-name';

// BASE_URL points the tests at a server that is already running, such as `npm run dev`.
const running = process.env.BASE_URL;

// The tests' rooms stay out of the user's own data folder.
const rooms = join(tmpdir(), `carbon-tower-rooms-${process.pid}`);
process.once('exit', () => rmSync(rooms, { recursive: true, force: true }));

/** These judge sizes, pixels or what is fetched. The others need no picture, and load much sooner. */
const WITH_PICTURES = ['game', 'layout/*', 'offline', 'other-browsers', 'weight'].map(
  (name) => `**/${name}.spec.ts`,
);

/** This flag replaces Playwright's own, so it repeats the settings that give the browser a mouse. */
const NO_PICTURES =
  '--blink-settings=imagesEnabled=false,primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4';

function browserWith(...args: string[]) {
  const usual = launchOptions();
  const lean = ['--disable-gpu', '--disable-audio-output'];
  const named = `--host-resolver-rules=MAP ${PLAIN_NAME} 127.0.0.1`;
  return { launchOptions: { ...usual, args: [...usual.args, ...lean, named, ...args] } };
}

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '**/*.spec.ts',
  // The limits only end a test that hangs. A busy machine can make a wait fifteen times longer.
  timeout: 300_000,
  expect: { timeout: 90_000 },
  // One more than a small machine has cores, as a test spends part of its time waiting.
  workers: 3,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  use: {
    actionTimeout: 90_000,
    baseURL: running,
    // Animations keep a processor busy. The tests that are about them ask for them.
    reducedMotion: 'reduce',
    // Each test would otherwise fetch the whole offline copy. Those that need it allow it.
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 720 },
  },
  projects: [
    { name: 'pictures', testMatch: WITH_PICTURES, use: browserWith() },
    {
      name: 'plain',
      testIgnore: WITH_PICTURES,
      use: browserWith(NO_PICTURES),
    },
  ],
  webServer: running
    ? undefined
    : {
        command: `node dist/cli/main.js serve --port 0 --data "${rooms}"`,
        // Playwright hands the named group to the tests as their base URL.
        wait: { stdout: /(?<playwright_test_base_url>http:\/\/\S+)/ },
      },
});
