import { describe, expect, test } from 'vitest';
import { checkSave, saveOf } from '../../../../../src/files/save';
import { retrace } from '../../../../../src/match/engine/record';
import { paymentMoves, suggestedPayment } from '../../../../../src/rules/carbon/payment-choice';
import { createRandom, pick } from '../../../../../src/rules/core/random';
import { practiceDeck } from '../../../../../src/ui/games/carbon/guide/practice-deck';
import { guide as powerFailure } from '../../../../../src/ui/games/power-failure/guide';
import { guide as powerOn } from '../../../../../src/ui/games/power-on/guide';
import { Learner } from './learner';

const ids = (cards) => cards.map(({ id }) => id);

test('Power Failure is taught in this order', async () => {
  const learner = new Learner(powerFailure);
  await learner.finish();
  expect(learner.titles).toEqual([
    'Light up the cities',
    'Take a card',
    'Build the plant',
    'Stack a block',
    'Run the plant',
    'Time the sway',
    'Mend the tower',
    'Set a trap',
    'Win a city',
    'Your rival’s turn',
    'Go green',
    'Mend the tower',
    'Watch the weather',
    'Play an event',
    'Cards are fuel',
    'Now make a mess',
    'Bring it down',
    'That is a collapse',
    'Pay for the collapse',
  ]);
});

test('Power On! builds without a cube, and its culprit discards nothing', async () => {
  const learner = new Learner(powerOn);
  await learner.finish();
  expect(learner.titles.slice(2, 5)).toEqual(['Build the plant', 'Run the plant', 'Stack a cube']);
  expect(learner.titles.at(-1)).toBe('That is a collapse');
  expect(learner.view.players[0].missesTurn).toBe(true);
});

describe.each([
  ['Power Failure', powerFailure],
  ['Power On!', powerOn],
])('the guide to %s', (_, guide) => {
  test('deals its cards in the order listed, and the learner begins', () => {
    const { view } = new Learner(guide);
    const listed = practiceDeck(guide.game.file.builtIn.cards);
    expect(ids([...view.supply, ...view.hand])).toEqual(ids(listed.actions.slice(0, 11)));
    expect(view.cityRow).toEqual(listed.cities.slice(0, 3));
    expect(view.turn.seat).toBe(0);
  });

  test('has the learner do everything once, in two turns that can be exported and replayed', async () => {
    const learner = new Learner(guide);
    await learner.finish();
    const deeds = [
      'card-taken',
      'plant-built',
      'block-stacked',
      'plants-activated',
      'cities-won',
      'event-played',
      'tower-collapsed',
    ];
    expect(deeds.filter((type) => !learner.did(type))).toEqual([]);
    expect(learner.view.round).toBe(2);
    const { setup, record } = await checkSave(JSON.parse(JSON.stringify(saveOf(learner.match))));
    expect(retrace(guide.game.rules, record, setup.seed).refused).toBeNull();
  });

  test.each([false, true])(
    'teaches mending, then a trap for the rival; assisted: %s',
    async (assisted) => {
      const learner = new Learner(guide);
      if (assisted) learner.askForHelp();
      await learner.followTo('Win a city');
      expect(learner.titles.slice(-2)).toEqual(['Mend the tower', 'Set a trap']);
    },
  );

  test('takes a lesson back with its move', async () => {
    const learner = new Learner(guide);
    await learner.followTo('Build the plant');
    learner.match.undo();
    expect(learner.card.title).toBe('Take a card');
  });

  test('goes on when the learner plays without reading, and takes another card', async () => {
    const learner = new Learner(guide);
    learner.play({ type: 'take', card: 'gas-fuel-1' });
    expect(learner.card.title).toBe('Take a coal plant');
    await learner.finish();
    expect(learner.card).toBeUndefined();
    expect(learner.did('cities-won')).toBe(true);
  });

  test('offers another city to a learner who turned the first one down', async () => {
    const learner = new Learner(guide);
    await learner.followTo('Win a city');
    learner.play({ type: 'claim-cities', cities: [] });
    await learner.finish();
    expect(learner.titles).toContain('Make energy for a city');
    expect(learner.did('cities-won')).toBe(true);
  });

  test('explains an early collapse, and asks for no second one', async () => {
    const learner = new Learner(guide);
    await learner.followUntil(({ view }) => view.phase.step === 'stacking' && view.towerHeight > 0);
    learner.stack('edge');
    expect(learner.card.title).toBe('That is a collapse');
    await learner.finish();
    expect(learner.card).toBeUndefined();
    expect(learner.did('cities-won')).toBe(true);
    expect(learner.titles).not.toContain('Bring it down');
  });

  test('crashes the whole tower under a well-placed block', async () => {
    const learner = new Learner(guide);
    await learner.followTo('Bring it down');
    learner.stack('middle');
    const { motion } = learner.match.store.getState().towerAction;
    while (motion.phase !== 'over') motion.step();
    const heights = motion.poses.map(([, y]) => y);
    expect(heights.length).toBeGreaterThan(4);
    expect(Math.max(...heights)).toBeLessThan(2);
  });

  test('tells the penalty to one who skips the collapse', async () => {
    const learner = new Learner(guide);
    await learner.followTo('Now make a mess');
    learner.skip();
    expect(learner.card).toMatchObject({ title: 'When the tower falls', toRead: true });
  });

  test('can be finished with a simulated hand, from the middle of a block', async () => {
    const learner = new Learner(guide);
    await learner.followUntil(({ view }) => view.phase.step === 'stacking');
    learner.askForHelp();
    await learner.finish();
    expect(learner.did('cities-won')).toBe(true);
    expect(learner.did('tower-collapsed')).toBe(true);
  });

  test.each([1, 2, 3, 4])(
    'points only at legal moves after wandering off, seed %i',
    async (seed) => {
      const random = createRandom(seed);
      function choose({ view, rules }) {
        const move = pick(random, rules.moves(view(0)));
        if (move.type !== 'activate') return [move];
        return paymentMoves(view(0), suggestedPayment(view(0), move.source, move.plants));
      }
      const learner = new Learner(guide);
      await learner.followUntil(({ view }) => view.round === 3, { choose });
      await learner.finish();
      expect(learner.card).toBeUndefined();
    },
  );
});
