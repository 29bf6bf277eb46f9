// Games that open with blocks owed.

import type { Page } from '@playwright/test';
import { saveOf } from '../../src/files/save';
import { powerFailure } from '../../src/games/power-failure/game';
import { extended } from '../../src/match/engine/record';
import { FALLS_AT, stagedGame } from '../staged-games';
import { blockInHand, stage, stageReaches } from './stacking-controls';
import { storeEntry } from './table-controls';

/** The first seat has just paid to run a coal plant, and owes three blocks. */
export function owingGame(height = 4) {
  const { rules } = powerFailure;
  const { setup, store } = stagedGame(
    ['human', 'regular'],
    ({ viewer, phase, turn, towerHeight }) =>
      viewer === 0 &&
      phase.source === 'coal' &&
      phase.plants === 1 &&
      turn.capture === 0 &&
      towerHeight === height,
    { fallsAt: Math.max(FALLS_AT, height + 2) },
  );
  let record = store.getState();
  while (record.state.phase.step === 'paying') {
    const [payment] = rules.moves(rules.view(record.state, 0));
    record = extended(record, payment, rules.apply(record.state, payment));
  }
  return { setup, record };
}

export async function openOwing(page: Page, { setup, record } = owingGame()) {
  await storeEntry(page, 'staged', { save: saveOf({ setup, store: { getState: () => record } }) });
  await page.goto('./?save=staged');
  await stage(page).waitFor();
}

export async function oweBlocks(page: Page) {
  await openOwing(page);
  return blockInHand(page);
}

/** Time stands still for `act`, with the block so far down that letting go would drop it. */
export async function midLowering(
  page: Page,
  press: () => Promise<unknown>,
  act: () => Promise<unknown>,
) {
  await press();
  await stageReaches(page, ({ gap }) => Number(gap) < 0.36);
  await act();
}
