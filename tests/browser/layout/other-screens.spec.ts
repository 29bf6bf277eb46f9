// The shelf, its dialogs, free stacking, a guide and the workshop.

import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { FEWEST_RELEASES } from '../../../src/hands/fit-hand';
import { buildTowersByFormula, playGamesByFormula } from '../quick-towers';
import { dismissWebGlNotice, moveTo } from '../screens';
import { dismissCollapse, stackCarefully } from '../stacking-controls';
import { button, test } from '../table-controls';
import { clearOfEdges, doubled, passesAxe, PHONE, readable, servesAFinger } from './checks';
import { sweep } from './sweep';

test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

const USABLE = [servesAFinger, passesAxe];

async function sweepDialog(page, opener, checks) {
  await button(page, opener).tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await sweep(page, String(opener), checks);
  await button(page.getByRole('dialog'), 'Close').tap();
}

function storeResults(json) {
  const opening = indexedDB.open('carbon-tower-results');
  opening.onupgradeneeded = () => {
    const results = opening.result.createObjectStore('results');
    for (const result of JSON.parse(json)) results.put(result, result.id);
  };
}

test('the shelf and its dialogs', async ({ page }) => {
  await page.addInitScript(storeResults, readFileSync('tests/fixtures/results-v1.json', 'utf8'));
  await page.goto('./?game=power-failure&seats=human,regular,novice,expert&seed=7');
  await page.waitForURL(/save=/);
  await page.goto('./');
  await button(page, /^Continue/).waitFor();
  await expect(button(page, 'Your record 1 win in 3 games')).toBeVisible();
  await sweep(page, 'shelf', [...USABLE, readable, clearOfEdges]);
  for (const opener of [/^Saved games/, /^Settings/, /^Your record/]) {
    await sweepDialog(page, opener, [...USABLE, readable]);
  }

  await moveTo(page, doubled(PHONE));
  await button(page, 'New game of Power Failure').tap();
  await expect(page.getByText('Players', { exact: true })).toBeInViewport();
  for (const summary of await page.locator('dialog summary').all()) await summary.tap();
  await expect(button(page, 'Import a deck')).toBeVisible();
  await sweep(page, 'set-up', [...USABLE, readable, clearOfEdges]);
  await page.keyboard.press('Escape');

  await button(page, 'Rules of Power Failure').tap();
  await page.getByRole('tabpanel').waitFor();
  await sweep(page, 'rules', [clearOfEdges]);
});

test('the dailies and their calendar', async ({ page }) => {
  await page.addInitScript(storeResults, readFileSync('tests/fixtures/results-v1.json', 'utf8'));
  await page.clock.setFixedTime(new Date(2026, 2, 12, 12));
  await page.goto('./?daily');
  await expect(page.getByText(/Par is/)).toHaveCount(2);
  await sweep(page, 'dailies', [...USABLE, readable, clearOfEdges]);
});

test('free stacking and a guide', async ({ page }) => {
  await page.goto('./?stack');
  await dismissWebGlNotice(page);
  await expect(button(page, 'New tower')).toBeVisible();
  await sweep(page, 'free stacking', [...USABLE, readable, clearOfEdges]);
  await sweepDialog(page, 'Hexagons · Standard', USABLE);

  await page.goto('./?guide=power-failure');
  await dismissWebGlNotice(page);
  await sweep(page, 'guide', [clearOfEdges]);
});

test('the Tower Lab, its dialogs, its tools and a finished tuning', async ({ page }) => {
  await buildTowersByFormula(page);
  await page.goto('./?lab&preset=harder');
  await dismissWebGlNotice(page);
  await page.getByLabel('Towers', { exact: true }).selectOption('10');
  await button(page, 'Run trials').tap();
  await expect(page.getByText(/^10 towers/)).toBeVisible();
  await sweep(page, 'trials', [...USABLE, readable, clearOfEdges]);
  for (const opener of ['Table of the figures', /^Built-in preset/, /^Save$/, /^Share$/]) {
    await sweepDialog(page, opener, [...USABLE, readable]);
  }
  for (const tool of ['Measure my hand', 'Tune the height']) {
    await page.getByLabel(tool).tap();
    await sweep(page, tool, [...USABLE, readable]);
  }
  await page.getByLabel('Target height').fill('6');
  await button(page, 'Tune').tap();
  await page.getByRole('table').waitFor();
  await sweep(page, 'tuned', USABLE);
});

test('a measured hand, its recommendation, and that in the Game Lab', async ({ page }) => {
  await playGamesByFormula(page);
  await page.goto('./?workshop');
  await button(page, /Measure a hand/).tap();
  await button(page, 'Start practice').tap();
  for (let block = 0; block < FEWEST_RELEASES; block++) {
    if ((await stackCarefully(page)) === 'collapsed') await dismissCollapse(page);
  }
  await button(page, 'Measure now').tap();
  await page.getByLabel('Whose hand is this?').fill('Small');
  await button(page, 'Get a recommendation').tap();
  await expect(page.getByLabel('Small’s hand').locator(':checked')).toHaveText(/^As played \(12/);
  await page.getByText('Details').tap();
  await sweep(page, 'recommendation', [...USABLE, readable, clearOfEdges]);

  await button(page, 'Compare in the Game Lab').tap();
  await button(page, /^Compare$/).tap();
  await page.getByText('Done: 400 games').waitFor();
  await page.getByText('Seats').first().tap();
  await sweep(page, 'compared', [...USABLE, readable, clearOfEdges]);
});
