// Stacking through the real mouse and keyboard. Every wait steps the stage's clock.

import { expect, type Locator, type Page } from '@playwright/test';
import { REACH } from '../../src/physics/hand';
import { redraw, stepStage } from './stage-clock';

type Device = 'mouse' | 'keyboard';
type Outcome = 'stood' | 'collapsed';
type StageData = Record<string, string | undefined>;

const STAGE = '[data-tower-stage]';
/** Widths for a press of an arrow key, and for one with Shift. */
const KEY_STEP = { fine: 0.02, coarse: 0.1 };
/** The block is pressed down this many ticks early at most: one step of the clock. */
const EARLY_TICKS = 4;

export const stage = (page: Page): Locator => page.locator(STAGE);

/** The stage's `data-` attributes. */
export function stageData(page: Page): Promise<StageData> {
  return stage(page).evaluate((box) => ({ ...box.dataset }));
}

/**
 * Steps to the first frame whose state passes `test`, and returns that state. The test runs in the
 * page, so all that it needs from outside must come through `argument`.
 */
export async function stageReaches<Argument>(
  page: Page,
  test: (data: StageData, argument: Argument) => boolean,
  argument?: Argument,
): Promise<StageData> {
  // Playwright would evaluate a string anew in every frame, which the content policy forbids.
  const poll = new Function(`
    return stageClock.stepUntil(
      (data) => (${test})(data, ${JSON.stringify(argument)}) && JSON.stringify(data),
    );
  `);
  const reached = await page.waitForFunction(poll as () => string, null, { polling: 10 });
  return JSON.parse(await reached.jsonValue());
}

/** Steps until a `data-` attribute has this value. */
export async function shows(page: Page, name: string, value: string | RegExp): Promise<void> {
  const key = name.replaceAll(/-(.)/g, (_, letter) => letter.toUpperCase());
  const wanted = typeof value === 'string' ? { key, value } : { key, pattern: value.source };
  await stageReaches(
    page,
    (now, one) =>
      one.pattern ? RegExp(one.pattern).test(now[one.key]) : now[one.key] === one.value,
    wanted,
  );
}

/** Waits until a person holds a block, and the controls have stopped moving about the page. */
export async function blockInHand(page: Page): Promise<StageData> {
  await stageReaches(page, (now) => now.phase === 'held' && now.byPerson === 'true');
  const area = page.locator('[data-aiming-area]');
  const places = [];
  while (places.length < 2 || places.at(-1) !== places.at(-2)) {
    await redraw(page);
    places.push(JSON.stringify(await area.boundingBox()));
  }
  return stageData(page);
}

/** A place in the aiming area, from -1 at its left rim to 1 at its right. */
export async function inAimingArea(page: Page, share = 0): Promise<{ x: number; y: number }> {
  const { x, y, width, height } = (await page.locator('[data-aiming-area]').boundingBox())!;
  return { x: x + (width * (1 + share)) / 2, y: y + height / 2 };
}

async function pressArrows(page: Page, widths: number, less: string, more: string) {
  const key = widths < 0 ? less : more;
  const coarse = Math.floor(Math.abs(widths) / KEY_STEP.coarse);
  const fine = Math.round((Math.abs(widths) - coarse * KEY_STEP.coarse) / KEY_STEP.fine);
  const presses = [...Array(coarse).fill(`Shift+${key}`), ...Array(fine).fill(key)];
  for (const press of presses) await page.keyboard.press(press);
}

/** Aims at the middle of the top face, or well past its right edge. */
export async function aim(page: Page, device: Device, where: 'middle' | 'edge'): Promise<void> {
  if (device === 'mouse') {
    const { x, y } = await inAimingArea(page, where === 'middle' ? 0 : 0.9);
    await page.mouse.move(x, y);
  } else {
    await stepStage(page, 1);
    const { offsetRight, offsetNear } = await stageData(page);
    const right = (where === 'middle' ? 0 : REACH) - Number(offsetRight);
    await pressArrows(page, right, 'ArrowLeft', 'ArrowRight');
    await pressArrows(page, -Number(offsetNear), 'ArrowUp', 'ArrowDown');
  }
}

/**
 * Waits for the moment to start down, so as to land as the sway calms. A block that is meant to miss
 * needs this too: over a tall tower, the sway is wide enough to carry it back on to the top.
 */
export async function cue(page: Page): Promise<void> {
  await stageReaches(
    page,
    ({ phase, ticksToCalm, ticksToTouch }, early) => {
      const wait = Number(ticksToCalm) - Number(ticksToTouch);
      return phase !== 'held' || (wait >= 0 && wait <= early);
    },
    EARLY_TICKS,
  );
}

/** Waits until the block that is on its way down has all but landed, or has left the hand. */
export async function landing(page: Page, serial: string | undefined): Promise<void> {
  await stageReaches(
    page,
    (now, block) => now.serial !== block || now.phase !== 'held' || Number(now.gap) < 0.05,
    serial,
  );
}

/** Waits for the verdict on a block. After a collapse, the explanation is left on the screen. */
export async function outcomeOf(page: Page, serial: string | undefined): Promise<Outcome> {
  const { collapse } = await stageReaches(
    page,
    (now, block) =>
      now.serial !== block || now.phase === 'resting' || (now.phase === 'over' && !!now.collapse),
    serial,
  );
  return collapse ? 'collapsed' : 'stood';
}

export async function stackAt(
  page: Page,
  device: Device,
  where: 'middle' | 'edge',
): Promise<Outcome> {
  const { serial } = await blockInHand(page);
  await aim(page, device, where);
  await cue(page);
  await (device === 'mouse' ? page.mouse.down() : page.keyboard.down('Space'));
  await landing(page, serial);
  await (device === 'mouse' ? page.mouse.up() : page.keyboard.up('Space'));
  return outcomeOf(page, serial);
}

/** Stacks one block as well as it can. A tall tower may fall even so: then call `dismissCollapse`. */
export function stackCarefully(page: Page, device: Device = 'mouse'): Promise<Outcome> {
  return stackAt(page, device, 'middle');
}

/** Puts one block down past the edge, and leaves the explanation on the screen. */
export async function toppleTower(page: Page, device: Device = 'mouse'): Promise<void> {
  expect(await stackAt(page, device, 'edge')).toBe('collapsed');
}

export async function dismissCollapse(page: Page): Promise<void> {
  const { serial } = await stageData(page);
  await stage(page).getByRole('button', { name: 'Continue' }).click();
  await stageReaches(page, (now, wreck) => now.serial !== wreck || !now.collapse, serial);
}
