// A person who plays a tower game to its end with one device, and touches nothing else.

import { expect, type Locator, type Page } from '@playwright/test';
import { deckFileOf } from '../../src/games/carbon/deck-file';
import { CATALOGUE } from '../../src/games/catalogue';
import { createMatch } from '../../src/match/engine/match';
import { WIDTHS_A_PIXEL } from '../../src/ui/stacking/aiming-area';
import { setupFor } from '../staged-games';
import {
  blockInHand,
  cue,
  inAimingArea,
  landing,
  outcomeOf,
  stackAt,
  stage,
  stageData,
  stageReaches,
} from './stacking-controls';
import { button, hand, part, supply } from './table-controls';
import { touchscreenOf } from './touchscreen';

const MOST_KEYS = 120;
/** Cards in a full hand overlap from the right. */
const UNCOVERED = { x: 14, y: 20 };

export function mouse(page: Page) {
  return {
    press: (target: Locator) => target.click({ position: UNCOVERED }),
    stack: (where) => stackAt(page, 'mouse', where),
  };
}

/** Tab leads from group to group and the arrows within one. The focus must show all the way. */
export function keyboard(page: Page) {
  async function press(target: Locator) {
    await expect(target).toBeEnabled();
    const tried = new Set();
    for (let keys = 0; keys < MOST_KEYS; keys++) {
      const focus = await target.evaluate((wanted) => {
        const now = document.activeElement;
        return {
          there: now === wanted,
          shows: now.matches(':focus-visible'),
          beside: wanted.tabIndex < 0 && wanted.closest('section').contains(now),
          place: [...document.querySelectorAll('*')].indexOf(now),
        };
      });
      if (focus.there) {
        expect(focus.shows).toBe(true);
        return page.keyboard.press('Enter');
      }
      const first = focus.beside && !tried.has('Home');
      const onward = focus.beside && !tried.has(focus.place);
      await page.keyboard.press(first ? 'Home' : onward ? 'ArrowRight' : 'Tab');
      if (focus.beside) tried.add(first ? 'Home' : focus.place);
    }
    throw new Error(`The keys do not reach ${target}.`);
  }
  return { press, stack: (where) => stackAt(page, 'keyboard', where) };
}

export async function finger(page: Page) {
  const touch = await touchscreenOf(page);

  async function stack(where) {
    const { serial, offsetRight, offsetNear } = await blockInHand(page);
    if (where === 'middle') {
      const from = await inAimingArea(page);
      await touch('Start', from);
      await touch('Move', {
        x: from.x - Number(offsetRight) / WIDTHS_A_PIXEL,
        y: from.y - Number(offsetNear) / WIDTHS_A_PIXEL,
      });
    } else {
      await touch('Start', await inAimingArea(page, -0.8));
      for (const share of [-0.4, 0, 0.4, 0.8]) await touch('Move', await inAimingArea(page, share));
    }
    await touch('End');
    const { x, y, width, height } = await page.locator('[data-lowers]').last().boundingBox();
    await cue(page);
    await touch('Start', { x: x + width / 2, y: y + height / 2 });
    await landing(page, serial);
    await touch('End');
    return outcomeOf(page, serial);
  }
  return { press: (target: Locator) => target.tap({ position: UNCOVERED }), stack };
}

/** The real cards, but for a few cities that are easy to win, so that it ends in a few rounds. */
export async function shortGame(id, players, options = {}) {
  const game = await CATALOGUE[id].load();
  const { actions, cities } = game.file.builtIn.cards;
  const few = cities
    .slice(0, 2 * players.length + 1)
    .map((city) => ({ ...city, demand: 1, fourPlayersOnly: false }));
  const deck = deckFileOf({ ...game.file.builtIn, name: 'Short', cards: { actions, cities: few } });
  return createMatch(game, { ...setupFor(players, 7, id), choices: { deck }, ...options });
}

const PROMPT = '[data-deciding] [role=status]';
/** Each step shows as an element that fits a selector and has some words. The first to show counts. */
const SIGNS = [
  ['over', '[aria-label="Final score"]', ''],
  ['curtain', 'button', '^I am '],
  ['face', '[aria-label$="here to?"]', ''],
  ['stack', '[data-phase=held][data-by-person=true]', ''],
  ['discard', PROMPT, 'choose a card from your hand to discard'],
  ['reward', PROMPT, 'take a free card'],
  ['cities', PROMPT, 'choose the cities'],
  ['act', PROMPT, 'turn: take a card'],
];

/** Which of the `SIGNS` the page shows next. */
export async function nextStep(page: Page): Promise<string> {
  const step = await page.waitForFunction(
    (signs) =>
      window.stageClock.stepUntil(
        () =>
          signs.find(([, selector, words]) =>
            [...document.querySelectorAll(selector)].some(({ textContent }) =>
              new RegExp(words, 'i').test(textContent.trim()),
            ),
          )?.[0],
      ),
    SIGNS,
    { polling: 20 },
  );
  return step.jsonValue();
}

const PLANT = '(coal|hydro|solar|wind)-plant';
const EVENT = '(saving|carbon|combined|insurance|windfall|power|fast)';
const TO_BUILD = [`hand card-${PLANT}`, `supply card-${PLANT}`];
const OTHERWISE = [`hand card-${EVENT}`, `supply card-${EVENT}`, 'supply card-', 'hand card-'];

/** Runs its plants when it can, and builds two kinds. Otherwise it plays and takes events. */
async function chooseAction(page: Page): Promise<Locator> {
  // After stacking, the prompt changes before the boards have come back.
  await part(page, 'plants').waitFor();
  // One question for the whole table, as each search by role takes a good part of a second.
  const { offered, vacant } = await page.evaluate(() => ({
    offered: [...document.querySelectorAll('section button[aria-disabled=false][data-part]')]
      .filter(
        (piece) =>
          !piece.dataset.part.startsWith('plants-') || piece.querySelector('[data-ready=true]'),
      )
      .map((piece) => `${piece.closest('section').dataset.part} ${piece.dataset.part}`),
    vacant: document.querySelectorAll('[data-part=plants] [aria-label^="0 "]').length,
  }));
  for (const wish of ['plants plants-', ...(vacant > 4 ? TO_BUILD : []), ...OTHERWISE]) {
    const found = offered.find((piece) => piece.match(`^${wish}`));
    if (found) return part(page, found.split(' ')[1]);
  }
  throw new Error('No action is offered.');
}

/** Takes one step. The first block of the game is put down past the edge, and no other. */
export function playerWith(page: Page, { press, stack }) {
  let toppled = false;

  async function stackOne() {
    const careless = !toppled && Number((await blockInHand(page)).height) > 0;
    toppled ||= careless;
    const outcome = await stack(careless ? 'edge' : 'middle');
    if (careless) expect(outcome).toBe('collapsed');
    if (outcome === 'stood') return;
    const { serial } = await stageData(page);
    await press(button(stage(page), 'Continue'));
    await stageReaches(page, (now, wreck) => now.serial !== wreck || !now.collapse, serial);
  }

  return async function take(step: string): Promise<void> {
    if (step === 'curtain') return press(button(page, /^I am /));
    if (step === 'stack') return stackOne();
    if (step === 'act') await press(await chooseAction(page));
    if (step === 'discard') await press(hand(page).getByRole('button').last());
    if (step === 'reward') await press(supply(page).getByRole('button').first());
    await press(part(page, 'confirm'));
  };
}
