// A person who plays a tower game to its end with one device, and touches nothing else.

import { expect, type Locator, type Page } from '@playwright/test';
import { CATALOGUE } from '../../src/games/catalogue';
import { createMatch } from '../../src/match/match';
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
import { button, hand, mat, panel, supply } from './table-controls';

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
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    device.send('Input.dispatchTouchEvent', { type: `touch${type}`, touchPoints });

  async function stack(where) {
    const { serial } = await blockInHand(page);
    if (where === 'edge') {
      await touch('Start', await inAimingArea(page, -0.8));
      for (const share of [-0.4, 0, 0.4, 0.8]) await touch('Move', await inAimingArea(page, share));
      await touch('End');
    }
    const { x, y, width, height } = await page.locator('[data-lowers]').last().boundingBox();
    if (where === 'middle') await cue(page);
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
  const { actions, cities } = game.cards.builtIn;
  const few = cities.slice(0, 5).map((city) => ({ ...city, demand: 1, fourPlayersOnly: false }));
  const deck = { game: id, name: 'Short', cards: { actions, cities: few } };
  return createMatch(game, { ...setupFor(players, 7, id), deck, ...options });
}

const PROMPTS = {
  discard: /choose a card from your hand to discard/i,
  reward: /take a free card/i,
  cities: /choose the cities/i,
  act: /turn: take a card/,
};

/** What the page asks for next: `over`, `curtain`, `face`, `stack` or one of the `PROMPTS`. */
export async function nextStep(page: Page): Promise<string> {
  const prompt = page.locator('[data-deciding] [role=status]');
  const signs = Object.entries({
    over: page.locator('[aria-label="Final score"]'),
    curtain: page.locator('button', { hasText: /^I am / }),
    face: page.locator('[aria-label$="way up?"]'),
    stack: page.locator('[data-phase=held][data-by-person=true]'),
  }).concat(Object.entries(PROMPTS).map(([step, hasText]) => [step, prompt.filter({ hasText })]));
  const any = signs.map(([, sign]) => sign).reduce((some, sign) => some.or(sign));
  for (;;) {
    await any.first().waitFor();
    for (const [step, sign] of signs) if ((await sign.count()) > 0) return step;
  }
}

/** Builds three plants and runs them when it can. Otherwise it plays events and takes cards. */
async function chooseAction(page: Page): Promise<Locator> {
  // After stacking, the prompt changes before the boards have come back.
  for (const zone of [supply, mat, hand]) await zone(page).waitFor({ state: 'attached' });
  const allowed = (zone, name) => zone.getByRole('button', { name, disabled: false });
  const mayBuild = (await button(mat(page), /^0 /).count()) > 3;
  const roomInHand = (await hand(page).getByRole('button').count()) < 6;
  const wishes = [
    allowed(mat(page), /Run/),
    mayBuild && allowed(hand(page), /^(Coal|Gas|Hydro|Solar|Wind) plant/),
    allowed(hand(page), /^(Energy Saving|Carbon|Emissions|Power|Fast)/),
    roomInHand && allowed(supply(page), /^(Energy Saving|Carbon|Emissions|Power|Fast|Coal)/),
    allowed(supply(page), /./),
    allowed(hand(page), /./),
  ];
  for (const wish of wishes) if (wish && (await wish.count()) > 0) return wish.first();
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
    await press(panel(page).locator('[data-confirms]'));
  };
}
