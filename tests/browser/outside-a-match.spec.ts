// The shelf, its dialogs, free stacking and the Tower Lab, for everyone.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { FEWEST_RELEASES } from '../../src/lab/fit-hand';
import { setTextSize } from './screens';
import { seriousFaults } from './serious-faults';
import { dismissCollapse, stackCarefully } from './stacking-controls';
import { button, test } from './table-controls';

test.use({ hasTouch: true, reducedMotion: 'reduce', viewport: { width: 820, height: 1180 } });

// Without WebGL the flat views stand in, which spares the software renderer.
test.beforeEach(({ page }) =>
  page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null)),
);

/** Controls that are too small for a finger, or that hang over the side of the window. */
function awkwardControls() {
  const screen = document.querySelector('dialog[open]') ?? document;
  return [...screen.querySelectorAll('button, input, select, summary')]
    .filter((control) => control.checkVisibility())
    .filter((control) => {
      const { width, height, left, right } = (
        control.closest('label') ?? control
      ).getBoundingClientRect();
      return Math.round(Math.min(width, height)) < 44 || left < 0 || right > innerWidth;
    })
    .map((control) => control.outerHTML.slice(0, 160));
}

async function expectUsable(page) {
  for (const text of [16, 32]) {
    await setTextSize(page, text);
    await expect.poll(() => page.evaluate(awkwardControls)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }
  await setTextSize(page, 16);
  expect(await seriousFaults(page)).toEqual([]);
}

async function expectUsableDialog(page, opener) {
  await button(page, opener).tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await expectUsable(page);
  await button(page.getByRole('dialog'), 'Close').tap();
}

function storeResults(json) {
  const opening = indexedDB.open('carbon-tower-results');
  opening.onupgradeneeded = () => {
    const results = opening.result.createObjectStore('results');
    for (const result of JSON.parse(json)) results.put(result, result.id);
  };
}

test('the shelf and its dialogs serve a finger, large text and a screen reader', async ({
  page,
}) => {
  await page.addInitScript(storeResults, readFileSync('tests/fixtures/results-v1.json', 'utf8'));
  await page.goto('./');
  await expect(button(page, 'Your record 1 win in 3 games')).toBeVisible();
  await expectUsable(page);
  await expectUsableDialog(page, 'Your record');
  await expectUsableDialog(page, 'Settings');

  await button(page, 'New game of Power On!').tap();
  await page.getByText('Deck Built-in').tap();
  await expect(button(page, 'Import a deck')).toBeVisible();
  await expectUsable(page);
});

test('free stacking serves a finger, large text and a screen reader', async ({ page }) => {
  await page.goto('./?stack');
  await expect(button(page, 'New tower')).toBeVisible();
  await expectUsable(page);
  await expectUsableDialog(page, 'Hexagons · Standard');
});

test('the Tower Lab serves a finger, large text and a screen reader', async ({ page }) => {
  await page.goto('./?lab&preset=harder');
  await page.getByLabel('Towers', { exact: true }).selectOption('10');
  await button(page, 'Run trials').tap();
  await expect(page.getByText(/^10 towers/)).toBeVisible();
  await expectUsable(page);
  for (const opener of ['Table of the figures', /^Built-in preset/, /^Save$/, /^Share$/]) {
    await expectUsableDialog(page, opener);
  }
  for (const tool of ['Tune for me', 'Measure my hand']) {
    await page.getByLabel(tool).tap();
    await expectUsable(page);
  }
});

test('the Lab’s finished tuning serves a finger, large text and a screen reader', async ({
  page,
}) => {
  test.slow();
  await page.goto('./?lab&preset=harder');
  await page.getByLabel('Tune for me').tap();
  await page.getByLabel('Target height').fill('6');
  await button(page, 'Tune').tap();
  await page.getByRole('table').waitFor({ timeout: 0 });
  await expectUsable(page);
});

test('the Lab’s advice serves a finger, large text and a screen reader', async ({ page }) => {
  test.slow();
  await page.goto('./?lab');
  await page.getByLabel('Measure my hand').tap();
  await button(page, 'Start practice').tap();
  for (let block = 0; block < FEWEST_RELEASES; block++) {
    if ((await stackCarefully(page)) === 'collapsed') await dismissCollapse(page);
  }
  await button(page, 'Measure now').tap();
  await page.getByRole('table', { name: /height/i }).waitFor({ timeout: 0 });
  await expectUsable(page);
});

test('volume and mute are set by keys alone, and outlast a reload', async ({ page }) => {
  const volume = page.getByRole('slider', { name: 'Volume' });
  const mute = button(page, 'Mute');
  const pressAll = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto('./');
  await button(page, 'Settings').press('Enter');
  await mute.press('Space');
  await pressAll('Tab', 'ArrowLeft');
  await expect(volume).toHaveAttribute('aria-valuetext', '65%');
  await expect(mute).toHaveAttribute('aria-pressed', 'false');
  await pressAll('Shift+Tab', 'Space', 'Escape');
  await expect(button(page, 'Settings')).toBeFocused();

  await page.reload();
  await button(page, 'Settings').press('Enter');
  await expect(volume).toHaveAttribute('aria-valuetext', '65%');
  await expect(mute).toHaveAttribute('aria-pressed', 'true');
});
