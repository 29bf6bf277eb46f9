import { readFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { checkPreset, presetFileOf } from '../../src/files/preset-file';
import { makePresetCode } from '../../src/files/preset-link';
import { checkSave } from '../../src/files/save';
import { HANDICAPS } from '../../src/hands/handicaps';
import { runTrial } from '../../src/lab/trial';
import { NO_HANDICAP, settingsFor } from '../../src/physics/preset';
import { PRESETS } from '../../src/physics/presets';
import { stackCarefully, stage, stageReaches } from './stacking-controls';
import { storedSaves } from './stored-saves';
import { expected, test } from './table-controls';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const field = (page, name) => page.getByLabel(name, { exact: true });
const presetButton = (page) => page.getByRole('button', { name: /^\S+ preset / });

async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, button)]);
  return readFile(await download.path(), 'utf8');
}

test('trials give the heights that Node does, fit every screen and go stale', async ({ page }) => {
  await page.goto('./?lab&preset=harder');
  await field(page, 'Towers').selectOption('10');
  await field(page, 'Simulated hand').selectOption('novice');
  await field(page, 'Seed').fill('42');
  await press(page, 'Run trials');
  const settings = settingsFor(PRESETS.harder, 'hex');
  const experiment = { settings, hand: 'novice', handicap: NO_HANDICAP, seed: 42 };
  const heights = Array.from({ length: 10 }, (_, trial) => runTrial(experiment, trial));
  await expect(page.getByText(/^10 towers/)).toBeVisible();
  const rows = (await downloaded(page, 'Export CSV')).trim().split('\r\n').slice(1);
  expect(rows.map((row) => Number(row.split(',')[5]))).toEqual(heights);
  const [lower, upper] = heights.toSorted((a, b) => a - b).slice(4);
  const median = (lower + upper) / 2;
  await expect(page.getByRole('img', { name: `Harder: the median is ${median} ` })).toBeVisible();

  for (const [width, height] of [
    [1440, 900],
    [1180, 820],
    [820, 1180],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.getByRole('img', { name: /^Survival/ })).toBeInViewport({ ratio: 1 });
    const scrolled = await page
      .locator('html')
      .evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    expect(scrolled).toEqual([width, height]);
  }

  await field(page, 'Sway').press('ArrowRight');
  await expect(page.getByText('Out of date')).toBeVisible();
  await field(page, 'Towers').selectOption('2000');
  await press(page, 'Run trials');
  await expect(page.getByRole('rowheader', { name: 'My Harder' })).toBeVisible();
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  await expect.poll(() => page.workers().length).toBe(cores);
  await press(page, 'Cancel');
  await expect(page.getByText(/Stopped after \d+ of 2000/)).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(0);
});

test('a preset is saved, copied, renamed and deleted, and no link overwrites it', async ({
  page,
}) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.clipboard;
    document.execCommand = () => false;
  });
  await page.goto('./');
  await page.getByRole('button', { name: /^Workshop/ }).click();
  await page.getByRole('link', { name: 'Tower' }).click();
  await field(page, 'Friction').fill('0.8');
  await press(page, 'Save');
  await field(page, 'Name').fill('<b>塔</b>');
  await page.keyboard.press('Enter');
  await expect(presetButton(page)).toHaveText('Saved preset <b>塔</b>');

  await field(page, 'Friction').fill('0.3');
  await press(page, 'Share');
  await press(page, 'Copy link');
  await expect(page.getByText('The link is selected')).toBeVisible();
  await page.goto(await page.getByLabel('Link to').inputValue());
  await expect(presetButton(page)).toHaveText('Unsaved preset <b>塔</b>');
  await expect(field(page, 'Friction')).toHaveValue('0.3');

  await presetButton(page).click();
  await press(page, 'Duplicate <b>塔</b>');
  await press(page, 'Rename <b>塔</b> (2)');
  await field(page, 'New name').fill('Copy');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Rename Copy' })).toBeFocused();
  await press(page, 'Delete <b>塔</b>');
  await press(page, 'Delete for good');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText(['Copy']);
  const file = await downloaded(page, 'Export Copy');
  expect(checkPreset(JSON.parse(file)).hex.friction).toBe(0.8);

  const choose = (text) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'copy.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await choose(file.replace('"friction": 0.8', '"friction": 8'));
  await expect(
    page.getByText(/copy.json .* not a preset.*hex.friction: must be .*\(line \d+/),
  ).toBeVisible();
  await choose(file);
  await expect(field(page, 'Friction')).toHaveValue('0.8');
  await press(page, 'Bring it back');
  await expect(field(page, 'Friction')).toHaveValue('0.3');
});

test('a bad link, a dead worker, full storage, a tower that cannot stand and a hopeless target are each explained', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await page.goto('./?lab&preset=1.WyJ');
  await expect(page.getByText(/preset cannot be opened: it is cut off/)).toBeVisible();

  await press(page, 'Save');
  await page.keyboard.press('Enter');
  await expect(page.getByText('storage is full or blocked')).toBeVisible();
  expect(JSON.parse(await downloaded(page, 'Download file'))).toEqual(
    presetFileOf({ ...PRESETS.standard, name: 'My Standard' }),
  );
  await page.keyboard.press('Escape');

  await page.route(/lab-worker/, (route) => route.abort());
  await press(page, 'Run trials');
  await expect(page.getByText('A background worker stopped')).toBeVisible();
  await page.unrouteAll();

  await field(page, 'Starting blocks').fill('6');
  await field(page, 'Thickness').fill('0.3');
  await field(page, 'Table softness').fill('1');
  await expect(page.getByText('The starting tower cannot stand')).toBeInViewport();

  await field(page, 'Tune the height').check();
  await field(page, 'Target height').fill('3');
  await press(page, 'Tune');
  await expect(page.getByText('A median of 3 is out of reach')).toBeVisible();
});

test.describe(() => {
  test.use({ webGl: true, viewport: { width: 800, height: 600 } });

  test('the X-ray follows the tower as a hand stacks it', async ({ page }) => {
    await page.goto('./?lab');
    await press(page, 'X-ray');
    const joints = stage(page)
      .getByRole('list', { name: /each joint/ })
      .getByRole('listitem');
    await expect(joints).toHaveText([/^3 · \d+%/, /^2 · \d+%/, /^1 · \d+%/]);
    await press(page, 'Watch a hand');
    await stageReaches(page, ({ height }) => Number(height) >= 5);
    await expect(joints.first()).toHaveText(/^[5-9] · /);
  });
});

test('practice measures each block that a person puts down', async ({ page }) => {
  await page.goto('./?lab');
  await field(page, 'Measure my hand').check();
  await press(page, 'Start practice');
  await stackCarefully(page, 'keyboard');
  await expect(page.getByText('1 block measured')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Measure now' })).toBeDisabled();
});

test('a game is played with the Lab’s preset and a remembered handicap', async ({ page }) => {
  await page.addInitScript(() =>
    localStorage.setItem('carbon-tower:handicaps', '[{"name":"Small","handicap":"strong"}]'),
  );
  const preset = { ...PRESETS.easier, name: 'Ours', bumps: { chance: 0.3, strength: 0.05 } };
  await page.goto(`./?lab&preset=${makePresetCode(preset)}`);
  await press(page, 'Play a game');
  await expect(page.getByRole('checkbox', { name: 'Table bumps' })).toBeChecked();
  await page.getByRole('dialog').getByRole('button', { name: 'Small' }).click();
  await press(page, 'Start game');
  await expected(page).waitFor();
  const [{ save }] = await storedSaves(page);
  const { setup } = await checkSave(save);
  expect(setup.preset).toEqual(preset);
  expect(setup.seats).toMatchObject([
    { name: 'Small', handicap: HANDICAPS.strong },
    { handicap: NO_HANDICAP },
  ]);
});

test('opened from Power On!, it has cubes and no bumps, keeps unsaved work and plays that game', async ({
  page,
}) => {
  await page.goto('./');
  await page.getByRole('button', { name: /^New game.*Power On!/ }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Tower Lab' }).click();
  await expect(field(page, 'Cubes')).toBeChecked();
  await expect(page.getByText(/bump/i)).toHaveCount(0);
  await field(page, 'Friction').fill('0.8');
  await page.goto('./?lab');
  await expect(field(page, 'Friction')).toHaveValue('0.8');
  await press(page, 'Play a game');
  await expect(page.getByRole('dialog', { name: 'Power On!' })).toBeVisible();
});
