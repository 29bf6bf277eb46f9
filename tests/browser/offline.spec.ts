import { appendFile, cp, readFile, rename, writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { launchOptions } from '../../scripts/find-browser.js';
import { matchText } from '../../src/ui/match/words/match';
import { atFirstAction, stagedGame } from '../staged-games';
import { downloadedBy } from './file-controls';
import { test, visitUntilReadyOffline } from './own-host';
import { PLAIN_NAME } from './plain-name';
import { actionsLeft, button, confirm, hand, openGame, supply, tap } from './table-controls';

const PHONE = { width: 390, height: 664 };
const PORTRAIT_TABLET = { width: 820, height: 1180 };

test.use({ serviceWorkers: 'allow' });

async function takeCard(page, left: RegExp) {
  await tap(supply(page).getByRole('button').first());
  await confirm(page);
  await expect(actionsLeft(page)).toHaveAccessibleName(left);
}

const entryOf = (page) => page.locator('script[type=module]').getAttribute('src');

/** Gives every script another name, as a change to the code would. */
async function newerBuild(folder: string): Promise<string> {
  await cp('dist/web', folder, { recursive: true });
  await rename(`${folder}/assets`, `${folder}/newer`);
  for (const file of [`${folder}/index.html`, `${folder}/service-worker.js`]) {
    const text = await readFile(file, 'utf8');
    await writeFile(
      file,
      text.replaceAll('assets/', 'newer/').replaceAll('"revision":"', '$&newer'),
    );
  }
  return folder;
}

test('Chromium finds that it can be installed', async ({ playwright, host }) => {
  const whole = await playwright.chromium.launch(launchOptions({ whole: true }));
  try {
    const page = await whole.newPage();
    await page.goto(host.url);
    const devtools = await page.context().newCDPSession(page);
    const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
    // A test's browser is always private, which is the one thing left in the way.
    expect(installabilityErrors.map(({ errorId }) => errorId)).toEqual(['in-incognito']);
  } finally {
    await whole.close();
  }
});

test('after one visit it offers to install, and opens what it has never opened with the host gone', async ({
  page,
  host,
}) => {
  await page.setViewportSize(PORTRAIT_TABLET);
  await page.addInitScript(() =>
    Object.defineProperties(navigator, {
      standalone: { value: false },
      maxTouchPoints: { value: 5 },
    }),
  );
  await visitUntilReadyOffline(page);
  await expect(page.getByText('Ready to play offline.')).toBeInViewport({ ratio: 1 });
  host.stop();

  // An iPad's way to install leads through a backup.
  await button(page, 'Install').click();
  await expect(page.getByRole('dialog')).toContainText('does not share Safari’s storage');
  expect(JSON.parse(await downloadedBy(button(page, 'Back up'))).kind).toBe('backup');

  await page.goto('./?game=power-on&seats=regular,regular&seed=7');
  await expect(actionsLeft(page)).toHaveAccessibleName(/^[12]/);
  // A bot that could not have its worker would have moved too, but with a warning.
  await expect(page.getByText(matchText.warnings.workerCrashed)).toHaveCount(0);
  await page.goto('./?daily');
  await expect(page.getByText(/Par is \d+ stacked/)).toBeVisible();
  await page.goto('./?lab');
  await expect(page.getByRole('heading', { name: 'Tower Lab' })).toBeVisible();
  await page.goto('./');
  await button(page, 'New game of Power On!').click();
  await page.getByText('Deck Built-in').click();
  await button(page, 'Export Built-in').click();
  expect(String(await downloadedBy(button(page, 'Spreadsheet (.xlsx)')))).toMatch(/^PK/);
  await page.goto('./?lang=zh-TW');
  await expect(button(page, '設定')).toBeVisible();
});

test('a new version waits on the shelf, interrupts no turn in any tab, and keeps the save', async ({
  page,
  context,
  host,
}, { outputDir }) => {
  await visitUntilReadyOffline(page);
  await openGame(page, stagedGame(['human', 'regular'], atFirstAction));
  await takeCard(page, /^2/);
  await page.evaluate(() => (window.neverReloaded = true));

  host.publish(await newerBuild(outputDir));
  const other = await context.newPage();
  await other.goto('./');
  await other.setViewportSize(PHONE);
  await expect(other.getByText('A new version is ready')).toBeInViewport({ ratio: 1 });
  expect(await entryOf(other)).toMatch(/^\.\/assets\//);
  await Promise.all([other.waitForEvent('load'), button(other, 'Update').click()]);
  expect(await entryOf(other)).toMatch(/^\.\/newer\//);

  await page.bringToFront();
  await takeCard(page, /^1/);
  await expect(button(page, 'Update')).toHaveCount(0);
  // The older version's Lab is no longer on the host.
  await button(page, 'Leave').click();
  await button(page, /^Workshop/).click();
  await expect(page.getByRole('heading', { name: 'Who is playing?' })).toBeVisible();
  await page.goBack();
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);
  expect(await entryOf(page)).toMatch(/^\.\/newer\//);
  await button(page, /^Continue/).click();
  await expect(actionsLeft(page)).toHaveAccessibleName(/^1/);
});

test('an update that fails to install does not hide the next one', async ({ page, host }, {
  outputDir,
}) => {
  const worker = `${outputDir}/service-worker.js`;
  await cp('dist/web', outputDir, { recursive: true });
  host.publish(outputDir);
  await visitUntilReadyOffline(page);

  await appendFile(worker, "\naddEventListener('install', (e) => e.waitUntil(Promise.reject()));");
  await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    if (installing) await new Promise((failed) => (installing.onstatechange = failed));
  });
  await expect(button(page, 'Update')).toHaveCount(0);

  await cp('dist/web/service-worker.js', worker);
  await appendFile(worker, '\n// A newer version.');
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(button(page, 'Update')).toBeVisible();
});

test('over plain http it plays and saves, says that offline play needs https, and offers a backup', async ({
  page,
  host,
}) => {
  const address = host.url.replace('127.0.0.1', PLAIN_NAME);
  await page.goto(`${address}?game=power-failure&seats=human,regular&seed=7`);
  await expect(hand(page)).toBeVisible();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await takeCard(page, /^2/);
  await page.reload();
  await expect(actionsLeft(page)).toHaveAccessibleName(/^2/);

  await button(page, 'Leave').click();
  await expect(page.getByText('Offline play needs an https address')).toBeVisible();
  await expect(page.getByText('No backup has been made')).toBeInViewport({ ratio: 1 });
  expect(JSON.parse(await downloadedBy(button(page, 'Back up'))).saves).toHaveLength(1);
  await page.reload();
  await expect(page.getByRole('complementary')).toContainText('Last backup: ');

  await button(page, 'Saved games').click();
  const download = page.waitForEvent('download');
  await button(page.getByRole('dialog'), /^Export/).click();
  expect((await download).suggestedFilename()).toMatch(/power-failure.*\.json$/);
});
