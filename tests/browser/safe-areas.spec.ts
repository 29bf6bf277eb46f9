// Screens with a notch, a status bar or a home bar, as the installed app meets them.

import { expect, type Page } from '@playwright/test';
import { crowdedGame, soloSeats, stagedGame } from '../staged-games';
import { deciding, stagedGrid } from '../ui/power-grid/staged';
import { stagedPlay } from '../ui/power-play/staged';
import { stagedReactor } from '../ui/reactor-99/staged';
import { layoutFaults } from './layout-faults';
import { checkThroughCollapse, moveTo, pageScroll, screen, sitDown } from './screens';
import { stage } from './stacking-controls';
import { button, openGame, part, test, withoutWebGl } from './table-controls';

test.use({ ...withoutWebGl, hasTouch: true, contextOptions: { reducedMotion: 'reduce' } });

const DEVICES = [
  [screen(1180, 820), { top: 24, right: 0, bottom: 20, left: 0 }],
  [screen(820, 1180), { top: 24, right: 0, bottom: 20, left: 0 }],
  [screen(844, 390), { top: 0, right: 47, bottom: 21, left: 47 }],
  [screen(390, 844), { top: 47, right: 0, bottom: 34, left: 0 }],
];

/** Runs in the page. Names the words and controls that no scrolling brings clear of the insets. */
function underInsets(insets): string[] {
  const SLACK = 1.5;
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const places = [...document.querySelectorAll('*')].map(
    (one) => [one, one.scrollLeft, one.scrollTop] as const,
  );

  function shows(element: Element | null): boolean {
    if (!element) return true;
    return getComputedStyle(element).clipPath !== 'inset(50%)' && shows(element.parentElement);
  }

  function boxesOf(element: Element): DOMRect[] {
    if (element.matches('button, input, select')) return [element.getBoundingClientRect()];
    const texts = [...element.childNodes].filter(
      (node) => node instanceof Text && node.data.trim(),
    );
    return texts.map((text) => {
      const range = new Range();
      range.selectNode(text);
      return range.getBoundingClientRect();
    });
  }

  const faults = [...top.querySelectorAll('*')]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }) && shows(one))
    .filter((one) => boxesOf(one).length > 0)
    .flatMap((element) => {
      element.scrollIntoView({ block: 'center', inline: 'center' });
      const name = (element.ariaLabel ?? element.textContent).trim().slice(0, 40);
      return boxesOf(element).flatMap((box) =>
        Object.entries({
          top: box.top,
          right: innerWidth - box.right,
          bottom: innerHeight - box.bottom,
          left: box.left,
        })
          .filter(([edge, room]) => insets[edge] > 0 && room < insets[edge] - SLACK)
          .map(([edge]) => `${name} is under the ${edge} edge`),
      );
    });
  for (const [one, x, y] of places) one.scrollTo(x, y);
  return [...new Set(faults)];
}

async function onEveryDevice(page: Page, check): Promise<void> {
  const session = await page.context().newCDPSession(page);
  for (const [size, insets] of DEVICES) {
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await moveTo(page, size);
    await check(size, insets);
  }
}

const expectClear = (page: Page, what: string, { whole = false } = {}) =>
  onEveryDevice(page, async ({ width }, insets) => {
    const where = `${what}, ${width} wide`;
    expect.soft(await page.evaluate(underInsets, insets), where).toEqual([]);
    // A table is all in sight at once, so what it pushed under the home bar would stay there.
    if (whole) expect.soft(await pageScroll(page), where).toBeLessThan(2);
  });

test('a crowded table fits between the edges', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await onEveryDevice(page, async ({ width }, insets) => {
    // The faults are judged against these tokens.
    for (const [edge, inset] of Object.entries(insets)) {
      await expect(page.locator('html')).toHaveCSS(`--safe-${edge}`, `${inset}px`);
    }
    expect(await page.evaluate(layoutFaults), `${width} wide`).toEqual([]);
  });
});

test('a tower game keeps clear of the edges, from its table to a collapse', async ({ page }) => {
  await sitDown(page, crowdedGame());
  await expectClear(page, 'table', { whole: true });
  await part(page, 'tab-plants').tap();
  await part(page, 'plants-coal').tap();
  await expectClear(page, 'payment');
  await checkThroughCollapse(page, expectClear);
});

test('the curtain, the final score and a replay keep clear of the edges', async ({ page }) => {
  await openGame(page, crowdedGame(['human', 'human', 'human', 'human']));
  await expectClear(page, 'curtain');
  await openGame(
    page,
    stagedGame(soloSeats(4), ({ phase }) => phase.step === 'over'),
  );
  await expectClear(page, 'score');
  await button(page, 'Replay').tap();
  await page.getByText('Step 0 of').waitFor();
  await expectClear(page, 'replay');
});

const TABLES = {
  'Reactor 99': () => stagedReactor(soloSeats(6), ({ viewer }) => viewer === 0),
  'Power Grid': () =>
    stagedGrid(soloSeats(6), (view) => view.round > 2 && deciding('building', view)),
  'Power Play': () =>
    stagedPlay(
      soloSeats(4),
      ({ viewer, round, phase }) => viewer === 0 && round > 1 && phase.step === 'turn',
    ),
};

for (const [name, staged] of Object.entries(TABLES)) {
  test(`the table of ${name} keeps clear of the edges`, async ({ page }) => {
    await openGame(page, staged());
    await expectClear(page, name, { whole: true });
  });
}

test('the shelf and its tall dialogs keep clear of the edges', async ({ page }) => {
  await page.goto('./');
  await button(page, 'New game of Power Failure').waitFor();
  await expectClear(page, 'shelf');
  await button(page, 'New game of Power Failure').tap();
  await button(page, 'Add a player').tap();
  for (const summary of await page.locator('dialog summary').all()) await summary.tap();
  await expectClear(page, 'set-up');
  await page.keyboard.press('Escape');
  await button(page, 'Rules of Power Failure').tap();
  await page.getByRole('tabpanel').waitFor();
  await expectClear(page, 'rules');
});

for (const query of ['lab', 'stack', 'guide=power-failure']) {
  test(`?${query} keeps clear of the edges`, async ({ page }) => {
    await page.goto(`./?${query}`);
    await button(stage(page), 'no WebGL').dispatchEvent('click');
    await expectClear(page, query);
  });
}
