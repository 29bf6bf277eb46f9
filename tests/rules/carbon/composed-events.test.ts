import { describe, expect, test } from 'vitest';
import { energySoFar } from '../../../src/rules/carbon/energy';
import { paymentMoves, paymentRefusal } from '../../../src/rules/carbon/payment-choice';
import { events } from '../../../src/rules/carbon/print-cards';
import { createRandom } from '../../../src/rules/core/random';
import { riskAt } from './play-out';
import { city, SPARE, stage } from './table';
import { TOWER_GAMES } from './tower-games';

const rival = (seat) => ({ kind: 'rival', rival: seat });

describe.each(Object.entries(TOWER_GAMES))('in %s', (_, game) => {
  /** The first seat also holds `own-1`, `own-2` and so on, with these effects. */
  function holding(composed, position) {
    const staged = stage(game, position);
    const own = composed.map((amounts, index) => ({
      ...events('summit', amounts, [1])[0],
      id: `own-${index + 1}`,
    }));
    const [first, ...rivals] = staged.state.players;
    const players = [{ ...first, hand: [...first.hand, ...own] }, ...rivals];
    return staged.step({ state: { ...staged.state, players }, events: [] });
  }
  const withFigures = (plants, green) => ({
    ...game.rules.edition.terms,
    plants: { ...game.rules.edition.terms.plants, ...plants },
    green: { ...game.rules.edition.terms.green, ...green },
  });

  test('every effect of an event happens, and the free cards are offered last', () => {
    const staged = holding([{ take: 1, draw: 2, gainEnergy: 3 }]).play('own-1');
    expect(staged.hand()).toHaveLength(2);
    expect(energySoFar(staged.view()).total).toBe(3);
    expect(staged.state.phase).toEqual({ step: 'reward', takes: 1 });
    expect(staged.take().state.turn.actions).toEqual(['play']);
  });

  test('a rival must suit every effect, and then suffers them all', () => {
    const rivals = [
      { plants: ['coal-plant-1'] },
      { won: [city(6)] },
      { won: [city(7)], plants: ['coal-plant-2'], hand: SPARE.slice(0, 3) },
    ];
    const staged = holding([{ rivalDiscards: 2, rivalStacks: 1, buyEnergy: 4 }], { rivals });
    const refusal = (seat) =>
      staged.refusal({ type: 'play-event', card: 'own-1', target: rival(seat) })?.reason;
    expect([1, 2, 3].map(refusal)).toEqual(['rival-not-ahead', 'rival-has-no-plants', undefined]);
    staged.play('own-1', rival(3));
    expect(staged.state.players[3]).toMatchObject({ owedDiscards: 2, auditBlocks: 2 });
    expect(energySoFar(staged.view()).total).toBe(1);
  });

  test('of two events with one picture, the hint finds the one that wins a city', () => {
    const staged = holding([{ gainEnergy: 1 }, { gainEnergy: 6 }], {
      cityRow: [city(6, 9), city(30), city(31)],
    });
    const turn = { ...staged.state.turn, actions: ['take', 'take'] };
    const view = game.rules.view({ ...staged.state, turn }, 0);
    expect(game.hint({ view, seen: [], towerRisk: riskAt(view) }, createRandom(1))).toMatchObject({
      move: { card: 'own-2' },
      reason: { why: 'reaches-cities' },
    });
  });

  test('a plant that costs no card goes straight to its blocks', () => {
    const coal = { price: { fuel: 0, any: 0 }, substitute: null, blocks: 2, energy: 9 };
    const staged = stage(game, { plants: ['coal-plant-1'], terms: withFigures({ coal }) });
    expect(energySoFar(staged.activate('coal', 1, []).stack(2).view()).total).toBe(9);
  });

  test('where one card stands in for the fuel, either card pays', () => {
    const gas = {
      price: { fuel: 1, any: 0 },
      substitute: { fuel: 0, any: 1 },
      blocks: 0,
      energy: 4,
    };
    for (const card of ['gas-fuel-1', 'summit-1']) {
      const staged = stage(game, {
        hand: [card],
        plants: ['gas-plant-1'],
        terms: withFigures({ gas }),
      });
      const payment = { source: 'gas', plants: 1, cards: [card] };
      expect(paymentRefusal(staged.view(), payment)).toBeNull();
      for (const move of paymentMoves(staged.view(), payment)) staged.move(move);
      expect(energySoFar(staged.view()).total).toBe(4);
    }
  });

  test('green plants make their deck’s figures, solar and wind on top of the weather', () => {
    const view = stage(game, {
      plants: ['solar-plant-1', 'wind-plant-1', 'hydro-plant-1'],
      deck: ['coal-plant-4'],
      terms: withFigures({}, { solar: 3, hydro: 5 }),
    }).view();
    expect(energySoFar(view).green).toBe(3 + 2 + 2 + 5);
  });
});
