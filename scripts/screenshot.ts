// Takes the README's picture: a game between bots, handed to a person in its middle.
// Usage: npm run screenshot

import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { powerFailure } from '../src/games/power-failure/game';
import { createMatch } from '../src/match/engine/match';
import { seatFor } from '../src/match/seat';
import { PRESETS } from '../src/physics/presets';
import type { CarbonView } from '../src/rules/carbon/view';
import { openGame } from '../tests/browser/table-controls';
import { playUntil } from '../tests/match/matches';
import { launchOptions } from './find-browser.js';

const seats = [seatFor('regular'), seatFor('regular'), seatFor('regular')];

/** The first seat is to act, with a tall tower, a city won and a good mix of cards in sight. */
function isPicturesque({ phase, turn, towerHeight, players, hand, supply }: CarbonView): boolean {
  const kinds = new Set([...hand, ...supply].map(({ id }) => id.replace(/-\d+$/, '')));
  const toAct = turn.seat === 0 && phase.step === 'action';
  return (
    toAct && towerHeight >= 9 && players[0].cityCount > 0 && hand.length >= 4 && kinds.size >= 7
  );
}

async function findMoment() {
  for (let seed = 1; ; seed++) {
    const setup = { game: 'power-failure', seats, preset: PRESETS.standard, seed } as const;
    const match = createMatch(powerFailure, setup);
    const { result } = await playUntil(match, (now) => now.result || isPicturesque(match.view(0)));
    if (!result) return { ...match, setup: { ...setup, seats: seats.with(0, seatFor('human')) } };
  }
}

const moment = await findMoment();
const server = await preview({ preview: { port: 0 } });
const browser = await chromium.launch(launchOptions());
try {
  const baseURL = server.resolvedUrls!.local[0];
  const page = await browser.newPage({
    baseURL,
    viewport: { width: 1440, height: 900 },
    reducedMotion: 'reduce',
  });
  await openGame(page, moment);

  // The scene draws coarsely while it moves, and sharply once it is still.
  let [last, picture] = [Buffer.alloc(0), await page.screenshot()];
  while (!picture.equals(last)) {
    await page.waitForTimeout(2000);
    [last, picture] = [picture, await page.screenshot()];
  }
  await page.screenshot({ path: 'docs/table.jpg', quality: 88 });
} finally {
  await browser.close();
  await server.close();
}
