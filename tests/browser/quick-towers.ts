// The Lab's advice and its tuning build hundreds of towers, which headless tests prove. Where only
// the page is looked at, a formula answers for the worker. `lab.spec.ts` tests the real one.

import type { Page } from '@playwright/test';
import { BLOCKS_IN_BOX } from '../../src/physics/units';
import { PRESETS } from '../../src/physics/presets';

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
