// The workshop builds hundreds of towers and plays hundreds of games, which headless tests prove. Where
// only the page is looked at, a formula answers for the worker. `lab.spec.ts` and `workshop.spec.ts`
// test the real ones.

import type { Page } from '@playwright/test';
import { PRESETS } from '../../src/physics/presets';
import { BLOCKS_IN_BOX } from '../../src/physics/units';

/** Runs as the worker, and speaks comlink's messages. More sway makes a lower tower. */
function answerWithHeights(usualSway: number, most: number): void {
  addEventListener('message', ({ data: { id, argumentList } }) => {
    const [{ settings }, trial] = argumentList.map(({ value }) => value);
    const added = ((7 + (trial % 5)) * usualSway) / settings.sway;
    const value = Math.min(most, settings.start.length + Math.ceil(added));
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker names none.
    postMessage({ id, type: 'RAW', value });
  });
}

export async function buildTowersByFormula(page: Page): Promise<void> {
  const body = `(${answerWithHeights})(${PRESETS.standard.hex.sway}, ${BLOCKS_IN_BOX})`;
  await page.route(/lab-worker/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
}

/** Runs as the worker. More sway and less help make more collapses, and longer games. */
function answerWithGames(usualSway: number): void {
  addEventListener('message', ({ data: { id, argumentList } }) => {
    const [{ table }, game] = argumentList.map(({ value }) => value);
    const strain = table.preset.hex.swayPerBlock / usualSway;
    const collapses = Math.round(4 * strain - table.seats[0].handicap.steadiness + (game % 3) - 1);
    const seats = table.seats.map((_, seat) => ({
      won: Number(seat === game % table.seats.length),
      energy: { coal: 9 + (game % 4), gas: 7, nuclear: 5, solar: 3, wind: 3, hydro: 2, events: 1 },
      used: { 'coal-plant': (game + seat) % 2 },
    }));
    const causes = { activate: collapses, build: 0, take: 0, event: 0, bump: 0 };
    const value = { turns: 25 + collapses, collapses, causes, first: 0, ending: 'cities', seats };
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A worker names none.
    postMessage({ id, type: 'RAW', value });
  });
}

export async function playGamesByFormula(page: Page): Promise<void> {
  const body = `(${answerWithGames})(${PRESETS.standard.hex.swayPerBlock})`;
  await page.route(/games-worker/, (route) =>
    route.fulfill({ contentType: 'text/javascript', body }),
  );
}
