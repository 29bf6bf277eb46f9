// Browsers as people have them: old, with another keyboard, or in forced colours.

import { expect, type Locator, type Page } from '@playwright/test';
import { OLDEST_BROWSERS } from '../../scripts/oldest-browsers';
import { energySoFar } from '../../src/rules/carbon/energy';
import { atFirstAction, soloSeats, stagedGame } from '../staged-games';
import { deciding, stagedGrid } from '../ui/games/power-grid/staged';
import { stagedPlay } from '../ui/games/power-play/staged';
import { stagedReactor } from '../ui/games/reactor-99/staged';
import { whilePainted } from './paint';
import { blockInHand, shows } from './stacking-controls';
import { openGame, part, test } from './table-controls';

test('a browser that is too old is told so in both languages, and no game starts', async ({
  page,
}) => {
  await page.addInitScript(() => delete Array.prototype.toSorted);
  await page.goto('./?game=power-failure');
  await expect(page.getByRole('heading')).toHaveText([/too old/, /太舊/]);
  await expect(page.getByText(`iPadOS / iOS ${OLDEST_BROWSERS.ios}`)).toHaveCount(2);
  await expect(page.locator('#root')).toHaveCount(0);
});

test('shortcuts and stacking answer to a Russian keyboard and an input method', async ({
  page,
}) => {
  const session = await page.context().newCDPSession(page);
  async function press(key, code) {
    for (const type of ['keyDown', 'keyUp'] as const) {
      await session.send('Input.dispatchKeyEvent', { type, key, code });
    }
  }
  const canRun = (view) =>
    atFirstAction(view) && view.players[0].plants.some(({ source }) => source === 'coal');
  await openGame(page, stagedGame(soloSeats(2), canRun));
  await press('р', 'KeyH');
  await expect(part(page, 'choice')).toBeVisible();
  await page.keyboard.press('Escape');

  await part(page, 'plants-coal').click();
  await part(page, 'confirm').click();
  const { yaw } = await blockInHand(page);
  await press('й', 'KeyQ');
  await shows(page, 'yaw', new RegExp(`^(?!${yaw}$)`));
  await press('Process', 'KeyE');
  await shows(page, 'yaw', yaw);
});

test.describe('in forced colours', () => {
  test.use({ contextOptions: { forcedColors: 'active' } });

  /** The state shows if taking it away changes the picture. */
  async function expectToShow(page: Page, thing: Locator, takeAway: (thing: HTMLElement) => void) {
    const { x, y, width, height } = await thing.boundingBox();
    const clip = { x: x - 6, y: y - 6, width: width + 12, height: height + 12 };
    const picture = () =>
      whilePainted(page, () => page.screenshot({ clip, animations: 'disabled' }));
    const before = await picture();
    await thing.evaluate(takeAway);
    expect((await picture()).equals(before), `${thing} shows`).toBe(false);
  }

  async function expectOutlined(things: Locator) {
    await expect(things).toHaveCSS('outline-style', /solid|double/);
    await expect(things).toHaveCSS('outline-width', /^[47]px/);
  }

  const seatInTurn = (page: Page) => page.locator('[data-part^=seat-][aria-current=true]');

  test('a tower game shows its energy, the seat in turn and the chosen card', async ({ page }) => {
    const powered = (view) => atFirstAction(view) && energySoFar(view).total > 0;
    await openGame(page, stagedGame(soloSeats(2), powered));
    await expect(page.locator('meta[name=darkreader-lock]')).toBeAttached();
    await expectToShow(page, part(page, 'energy').locator('div[role=img]'), (track) => {
      for (const bar of track.querySelectorAll('[style*=width]')) bar.style.width = '0';
    });
    await expectOutlined(seatInTurn(page));
    const card = part(page, 'supply').getByRole('button').first();
    await expect(card).toHaveCSS('outline-width', '1px');
    await card.click();
    await expectOutlined(card);
  });

  test('Power Grid shows the bidder, the plant on sale and the leading bid', async ({ page }) => {
    const outbid = (view) => deciding('bidding', view) && view.order[0] !== 0;
    await openGame(page, stagedGrid(soloSeats(3), outbid));
    await expectOutlined(seatInTurn(page));
    await expectOutlined(part(page, 'on-sale').locator('[aria-current=true]'));
    await expectToShow(page, page.locator('[data-leading=true]'), (bid) => {
      bid.dataset.leading = 'false';
    });
  });

  test('Power Play shows the seat in turn and the chosen card', async ({ page }) => {
    const onTurn = ({ viewer, phase, stack }, moves) =>
      viewer === 0 && phase.step === 'turn' && stack.length === 0 && moves.some(({ card }) => card);
    await openGame(page, stagedPlay(soloSeats(2), onTurn));
    await expectOutlined(seatInTurn(page));
    const card = page.locator('[data-playable=true]').first();
    await card.press('Enter');
    await expectOutlined(card);
  });

  test('Reactor 99 shows the seat in turn', async ({ page }) => {
    const onTurn = ({ viewer }) => viewer === 0;
    await openGame(page, stagedReactor(soloSeats(3), onTurn));
    await expectOutlined(seatInTurn(page));
  });
});
