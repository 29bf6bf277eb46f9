import { expect } from '@playwright/test';
import { powerFailure } from '../../src/games/power-failure/game';
import { createMatch } from '../../src/match/engine/match';
import { seatFor } from '../../src/match/seat';
import { BLOCKS_IN_BOX } from '../../src/physics/units';
import {
  blockInHand,
  dismissCollapse,
  outcomeOf,
  shows,
  stage,
  stageData,
  stageReaches,
} from './stacking-controls';
import { openOwing, owingGame } from './stacking-games';
import { stopStageClock } from './stage-clock';
import { button, test } from './table-controls';

/** Counts real draw calls: the most in any frame, and the frames since the last. */
function countDraws() {
  const gl = WebGL2RenderingContext.prototype;
  window.draws = window.mostDraws = 0;
  window.stillFrames = 0;
  requestAnimationFrame(function tally() {
    window.mostDraws = Math.max(window.mostDraws, window.draws);
    window.stillFrames = window.draws === 0 ? window.stillFrames + 1 : 0;
    window.draws = 0;
    requestAnimationFrame(tally);
  });
  for (const name of ['Arrays', 'Elements', 'ArraysInstanced', 'ElementsInstanced']) {
    const draw = gl[`draw${name}`];
    gl[`draw${name}`] = function (...given) {
      window.draws++;
      return draw.apply(this, given);
    };
  }
}

/** The game as it is saved once a person has worked each of these controls for so many ticks. */
function afterHandwork(...steps) {
  const { setup, record } = owingGame();
  const { controls } = createMatch(powerFailure, setup, record).store.getState().towerAction.motion
    .held;
  const handwork = steps.map((step) => ({ ...controls, ...step }));
  return { setup, record: { ...record, handwork } };
}

test.describe('with WebGL', () => {
  test.use({ webGl: true });

  test('the tallest tower is cheap to draw, outlives a lost context, and rests', async ({
    page,
  }) => {
    await page.addInitScript(countDraws);
    await openOwing(page, owingGame(BLOCKS_IN_BOX - 1));
    await shows(page, 'height', `${BLOCKS_IN_BOX - 1}`);
    await page.keyboard.press('q');
    await shows(page, 'yaw', '15');

    const context = await page
      .locator('canvas')
      .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
    await context.evaluate((gl) => gl.loseContext());
    await expect(stage(page).getByRole('alert')).toContainText('interrupted');
    await expect(stage(page).getByRole('img', { name: /from the side/ })).toBeVisible();
    await context.evaluate((gl) => gl.restoreContext());
    await expect(stage(page).getByRole('alert')).toContainText('is back');
    await expect(page.locator('canvas')).toBeVisible();
    expect(await stageData(page)).toMatchObject({ phase: 'held', yaw: '15', serial: '1' });

    await stageReaches(page, () => window.stillFrames === 0);

    await button(page, 'Pause').click();
    await stageReaches(page, () => window.stillFrames > 45);
    const mostDraws = await page.evaluate(() => window.mostDraws);
    test.info().annotations.push({ type: 'draw calls', description: `${mostDraws}` });
    expect(mostDraws).toBeGreaterThan(0);
    expect(mostDraws).toBeLessThan(60);
  });
});

test('a reopened block is where it was left, and undo takes it off the stage', async ({ page }) => {
  await openOwing(
    page,
    afterHandwork({ ticks: 30, aim: { x: 0, z: 0 }, yaw: 45, face: 'upright' }),
  );
  await button(page, 'Resume').click();
  await blockInHand(page);
  await page.keyboard.press('q');
  await shows(page, 'yaw', '60');
  await shows(page, 'face', 'upright');
  await shows(page, 'offset-right', /^-?0\.00/);

  await button(page, 'Undo').click();
  await shows(page, 'phase', 'resting');
  await shows(page, 'height', '4');
  await expect(button(page, 'Hold to lower')).toHaveCount(0);
});

test('a reopened fall goes on in flat views, and can be watched again later', async ({ page }) => {
  const aim = { x: 1, z: 0 };
  await openOwing(
    page,
    afterHandwork(
      { ticks: 40, aim },
      { ticks: 20, aim, grip: 'lower' },
      { ticks: 1, aim, grip: 'release' },
    ),
  );
  await expect(stage(page).getByRole('heading')).toHaveText('Block 5 fell off');
  await dismissCollapse(page);
  await expect(stage(page).getByRole('alert')).toContainText('no WebGL');
  await expect(stage(page).getByRole('img', { name: /from the side/ })).toBeVisible();

  await button(page, 'Watch the last fall').click();
  await stageReaches(page, ({ rerun, collapse }) => rerun === 'running' && collapse === 'missed');
  await button(page, 'Stop watching').click();
  await expect(button(page, 'Watch the last fall')).toBeFocused();
});

test('an assisted seat chooses the face and the spot, and watches a simulated hand stack', async ({
  page,
}) => {
  const { setup, record } = owingGame();
  const seats = setup.seats.with(0, { ...seatFor('human', 'Ada'), hand: 'expert' });
  await openOwing(page, { setup: { ...setup, seats }, record });
  await stopStageClock(page);
  await page.getByRole('radio', { name: 'Upright' }).check();
  await button(page, /^Nasty .+% risk Next: .+%$/).click();
  await shows(page, 'face', 'upright');
  const { serial } = await stageData(page);
  await expect(button(page, 'Hold to lower')).toHaveCount(0);
  expect(await outcomeOf(page, serial)).toBe('stood');
  await expect(stage(page).getByRole('status').first()).toContainText('Last block: worse');
  await expect(button(page, /^Steady/)).toBeFocused();
});
