import { expect, type Page } from '@playwright/test';
import { axeViolations } from './serious-faults';
import {
  aim,
  blockInHand,
  cue,
  inAimingArea,
  landing,
  outcomeOf,
  shows,
  stackCarefully,
  stage,
  stageData,
  stageReaches,
} from './stacking-controls';
import { midLowering, oweBlocks } from './stacking-games';
import { redraw, stepStage } from './stage-clock';
import { button, test } from './table-controls';
import { touchscreenOf } from './touchscreen';

async function expectLifted(page: Page) {
  const { phase } = await stageReaches(
    page,
    (now) => now.phase !== 'held' || (now.grip === 'hover' && Number(now.gap) > 0.45),
  );
  expect(phase).toBe('held');
}

/** Runs in the page: the controls and gauges that are off the screen, too small, cut or overlapped. */
function misfits(box: HTMLElement): string[] {
  const parts = [...box.querySelectorAll('button, [role=status], svg[aria-label*=above]')]
    .filter((part) => !part.closest('[role=alert]'))
    .map((part) => ({ part, at: part.getBoundingClientRect() }));
  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  return parts.flatMap(({ part, at }) =>
    Object.entries({
      outside: at.left < 0 || at.top < 0 || at.right > innerWidth || at.bottom > innerHeight,
      small: part.matches('button') && Math.min(at.width, at.height) < 44,
      cut: part.matches('button') && part.scrollWidth > part.clientWidth,
      overlapped: parts.some((other) => other.part !== part && overlap(at, other.at)),
    }).flatMap(([fault, found]) =>
      found ? `${part.ariaLabel ?? part.textContent}: ${fault}` : [],
    ),
  );
}

async function expectControlsToFit(page: Page) {
  const screens = [
    [820, 1180],
    [1180, 820],
    [390, 844],
    [844, 390],
  ];
  for (const text of ['100%', '200%']) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), text);
    for (const [width, height] of screens) {
      await page.setViewportSize({ width, height });
      await redraw(page);
      expect.soft(await stage(page).evaluate(misfits), `${width}x${height} at ${text}`).toEqual([]);
    }
  }
}

test('the mouse orbits, aims, turns and stacks; a click and Esc drop nothing', async ({ page }) => {
  const start = await oweBlocks(page);

  const beside = await inAimingArea(page, -1.3);
  await page.mouse.move(beside.x, beside.y);
  await page.mouse.down();
  await page.mouse.move(beside.x - 150, beside.y, { steps: 2 });
  await page.mouse.up();
  await stageReaches(page, (now, from) => Number(now.bearing) > Number(from) + 0.9, start.bearing);

  const right = await inAimingArea(page, 0.3);
  await page.mouse.move(right.x, right.y);
  await shows(page, 'offset-right', /^0\.[12]/);
  await shows(page, 'offset-near', /^-?0\.00/);
  await page.mouse.wheel(0, -100);
  await shows(page, 'yaw', '15');

  await aim(page, 'mouse', 'middle');
  await page.mouse.down();
  await page.mouse.up();
  await stepStage(page, 1);
  await expect(stage(page).getByText('Hold to lower, and let go')).toBeVisible();

  await midLowering(
    page,
    () => page.mouse.down(),
    () => page.keyboard.press('Escape'),
  );
  await page.mouse.up();
  await expectLifted(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  expect(await stackCarefully(page, 'mouse')).toBe('stood');
  await expect(stage(page).getByText(`${Number(start.height) + 1} blocks high`)).toBeVisible();
});

test('the keys stack, with focus seen and the tower heard; a pause lifts', async ({ page }) => {
  await oweBlocks(page);
  await page.keyboard.press('d');
  await stepStage(page, 2);
  const before = await stageData(page);
  for (const key of ['ArrowRight', 'e', 'f']) await page.keyboard.press(key);
  const after = await stageReaches(page, ({ face }) => face === 'upright');
  expect(after.yaw).toBe('-15');
  expect(Number(after.bearing)).toBeGreaterThan(0.4);
  expect(Number(after.offsetRight) - Number(before.offsetRight)).toBeCloseTo(0.02);
  expect(Number(after.offsetNear)).toBeCloseTo(Number(before.offsetNear));
  await page.keyboard.press('f');
  await aim(page, 'keyboard', 'middle');

  const press = () => page.keyboard.down('Space');
  await midLowering(page, press, () => page.evaluate(() => dispatchEvent(new Event('blur'))));
  await page.keyboard.up('Space');
  await expectLifted(page);

  await midLowering(page, press, () => button(page, 'Pause').click());
  await button(page, 'Resume').click();
  await page.keyboard.up('Space');
  await expectLifted(page);

  const controls = stage(page).getByRole('application', { name: 'Stacking controls' });
  await expect(controls).toBeFocused();
  await expect(stage(page).locator('[aria-live]')).toHaveText(
    /^Aimed at the middle, lying flat\. .+% risk, and then .+% for the one after\.$/,
  );
  const ring = controls.locator('[data-aiming-area]');
  await page.keyboard.press('Tab');
  await expect(ring).toHaveCSS('border-style', 'dashed');
  await page.keyboard.press('Shift+Tab');
  await expect(ring).toHaveCSS('border-style', 'solid');
  expect(await axeViolations(page, '[data-tower-stage]')).toEqual([]);

  expect(await stackCarefully(page, 'keyboard')).toBe('stood');
  await expect(stage(page).getByRole('status').first()).toContainText(
    /5 blocks high.*The top block sits .* The tower (leans|stands)/,
  );
});

test('a key still held does nothing to the next block, or to a collapse', async ({ page }) => {
  const first = await oweBlocks(page);
  await aim(page, 'mouse', 'middle');
  await cue(page);
  await page.keyboard.down('Space');
  expect(await outcomeOf(page, first.serial)).toBe('stood');
  await expect(stage(page).getByText('block 2 of 3')).toBeVisible();
  // A second `down` is the key repeating.
  await page.keyboard.down('Space');
  await stepStage(page, 3);
  const second = await stageData(page);
  expect(second.grip).toBe('hover');
  await page.keyboard.up('Space');

  await expect(stage(page).getByText('for the coal plant')).toBeVisible();
  const odds = stage(page).locator('[data-part=odds]');
  await aim(page, 'mouse', 'edge');
  await stepStage(page, 1);
  await expect(odds).toContainText(/This block >?9\d% risk/);
  await page.keyboard.down('Space');
  expect(await outcomeOf(page, second.serial)).toBe('collapsed');
  const card = stage(page).getByRole('group', { name: 'Block 6 fell off' });
  await expect(card).toContainText('did not stay on top');
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  await stepStage(page, 3);
  await expect(card).toBeVisible();

  await button(card, 'Watch again').press('Enter');
  await shows(page, 'rerun', 'running');
  await page.keyboard.press('Escape');
  await expect(button(card, 'Continue')).toBeFocused();
  await page.keyboard.press('Enter');
  await shows(page, 'phase', 'resting');
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } });

  test('one finger stacks; a cancel, a slide, a second finger or a turn drops nothing', async ({
    page,
  }) => {
    const touch = await touchscreenOf(page);
    const start = await oweBlocks(page);
    const finger = { ...(await inAimingArea(page)), id: 0 };
    const other = { x: finger.x + 100, y: finger.y, id: 1 };

    await touch('Start', finger);
    await touch('Move', {
      ...finger,
      x: finger.x - Number(start.offsetRight) / 0.004,
      y: finger.y - Number(start.offsetNear) / 0.004,
    });
    await touch('End');
    await shows(page, 'offset-right', /^-?0\.00/);
    await shows(page, 'offset-near', /^-?0\.00/);

    await touch('Start', finger);
    await touch('Start', finger, other);
    await touch('Move', finger, { ...other, y: other.y + 100 });
    await touch('End');
    await shows(page, 'yaw', '-45');

    const middleOf = async (name) => {
      const { x, y, width, height } = (await button(page, name).first().boundingBox())!;
      return { x: x + width / 2, y: y + height / 2, id: 0 };
    };
    const tap = { ...(await middleOf('Turn anticlockwise')), id: 1 };
    await touch('Start', finger);
    await touch('Start', finger, tap);
    await touch('End', tap);
    await touch('End');
    await shows(page, 'yaw', '-30');

    await touch('Start', finger);
    await touch('Start', finger, other);
    await touch('Move', finger, { ...other, x: other.x + 200 });
    await touch('End');
    expect(await page.evaluate(() => [visualViewport.scale, scrollX, scrollY])).toEqual([1, 0, 0]);

    let thumb = await middleOf('Hold to lower');
    const press = () => touch('Start', thumb);
    await midLowering(page, press, () => touch('Cancel'));
    await expectLifted(page);

    await midLowering(page, press, () => touch('Move', { ...thumb, x: thumb.x + 150 }));
    await touch('End');
    await expectLifted(page);

    await midLowering(page, press, async () => {
      await page.setViewportSize({ width: 1180, height: 820 });
      await redraw(page);
      await touch('End');
    });
    await expectLifted(page);
    await blockInHand(page);
    thumb = await middleOf('Hold to lower');

    await cue(page);
    await midLowering(page, press, async () => {
      await touch('Start', thumb, other);
      await touch('End', other);
      await redraw(page);
      await expect(button(page, 'Hold to lower').first()).toHaveAttribute('aria-pressed', 'true');
    });
    await shows(page, 'bearing', start.bearing!);
    await landing(page, start.serial);
    await touch('End');
    expect(await outcomeOf(page, start.serial)).toBe('stood');
  });

  test('the controls fit, apart, on a tablet and a phone, and at 200% text', async ({ page }) => {
    await oweBlocks(page);
    await expectControlsToFit(page);
    await page.goto('./?stack');
    await blockInHand(page);
    await expectControlsToFit(page);
  });
});
