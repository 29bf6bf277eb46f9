import { describe, expect, test } from 'vitest';
import { effectiveDemand } from '../../../../../src/rules/carbon/city-choice';
import { energySoFar } from '../../../../../src/rules/carbon/energy';
import { outlookOf } from '../../../../../src/ui/games/carbon/choice/outlook';
import { choiceFor, proposalOf } from '../../../../../src/ui/games/carbon/choice/proposal';
import { positions } from '../../../../rules/carbon/play-out';
import { TOWER_GAMES } from '../../../../rules/carbon/tower-games';
import { city, rules as powerFailure, table } from '../../../../rules/power-failure/table';

/** What the rules do with these moves in the real game, hidden cards and all, if the blocks stand. */
function reallyPlayed(rules, before, moves) {
  const { seat, number } = before.turn;
  let state = before;
  const events = [];
  const keep = (step) => {
    state = step.state;
    events.push(...step.events);
  };
  for (const move of moves) keep(rules.apply(state, move));
  let blocks = 0;
  while (state.phase.step === 'stacking' && state.turn.number === number) {
    blocks++;
    keep(
      rules.tower.apply(state, {
        type: 'stack',
        seat,
        outcome: 'stood',
        blocks: [...state.tower, 0],
      }),
    );
  }
  const logged = (type) => events.find((event) => event.type === type);
  const energy = logged('energy-counted')?.energy ?? energySoFar(rules.view(state, seat)).total;
  const lowered = logged('demand-lowered');
  const demandOf = (one) =>
    one.id === lowered?.city.id ? lowered.demand : effectiveDemand(before, one);
  const audit = logged('rival-audited');
  return {
    blocks,
    energy,
    demands: before.cityRow.map(demandOf),
    auditBlocks: before.players.map(
      ({ auditBlocks }, each) => auditBlocks + (each === audit?.rival ? audit.blocks : 0),
    ),
  };
}

describe.each(Object.entries(TOWER_GAMES))('in %s', (_, game) => {
  const { rules } = game;

  test('the preview of every legal action is what the rules then do', () => {
    const met = new Set();
    const states = [
      [1, undefined],
      [2, Array(24).fill(0)],
    ]
      .flatMap(([seed, risk]) => [
        ...positions(game, Array(3).fill(game.bot('novice')), seed, { risk }),
      ])
      .map(({ state }) => state)
      .filter(({ phase }) => phase.step === 'action');
    const faults = [];
    for (const state of states) {
      const view = rules.view(state, state.turn.seat);
      for (const move of rules.moves(view)) {
        const { moves } = proposalOf(rules, view, choiceFor(view, move));
        const preview = rules.preview(view, moves);
        const { energy, ...real } = reallyPlayed(rules, state, moves);
        const {
          blocks,
          auditBlocks,
          energy: { least, most },
        } = preview;
        const demands = view.cityRow.map((one) => effectiveDemand(preview, one));
        const reached = outlookOf(view, preview)?.reached ?? [];
        const holds =
          JSON.stringify({ blocks, demands, auditBlocks }) === JSON.stringify(real) &&
          least <= energy &&
          energy <= most &&
          view.cityRow.every(
            (one, index) => !reached.includes(one) || real.demands[index] <= energy,
          );
        if (!holds) faults.push({ move, preview, real, energy });
        met.add(view.hand.find(({ id }) => id === move.card)?.picture ?? move.type);
        if (least < most) met.add('new weather');
      }
    }
    expect(faults).toEqual([]);
    const events = states[0].cardList.actions.flatMap(({ picture }) => picture ?? []);
    expect([...met]).toEqual(
      expect.arrayContaining([...events, 'take', 'build', 'activate', 'new weather']),
    );
  });
});

test('a draw makes the weather unknown, so the outlook promises no city that needs it', () => {
  const game = table({
    hand: ['power-purchase-1'],
    plants: ['solar-plant-1', 'wind-plant-1'],
    rivals: [{ plants: ['coal-plant-1'] }],
    deck: ['gas-fuel-1', 'gas-fuel-7'],
    cityRow: [city(1), city(5), city(30)],
  });
  const buy = {
    type: 'play-event',
    seat: 0,
    card: 'power-purchase-1',
    target: { kind: 'rival', rival: 1 },
  };
  expect(energySoFar(game.view()).total).toBe(4);
  expect(outlookOf(game.view(), powerFailure.preview(game.view(), [buy]))).toMatchObject({
    energy: { least: 1, most: 5 },
    reached: [city(1)],
  });
});

test('the preview of an audit gives the blocks that it then costs', () => {
  const rivals = [{ plants: ['coal-plant-1'], won: [city(6)] }];
  const game = table({ hand: ['emissions-audit-1'], rivals });
  const target = { kind: 'rival', rival: 1 };
  const audit = { type: 'play-event', seat: 0, card: 'emissions-audit-1', target };
  expect(powerFailure.preview(game.view(), [audit]).auditBlocks).toEqual([0, 3]);
  expect(reallyPlayed(powerFailure, game.state, [audit]).auditBlocks).toEqual([0, 3]);
});

test('the blocks go on from 12 after the 24th', () => {
  const game = table({ hand: ['gas-fuel-1'], plants: ['gas-plant-1'], height: 23 });
  const run = { type: 'activate', seat: 0, source: 'gas', plants: 1, substitutes: 0 };
  expect(powerFailure.preview(game.view(), [run])).toMatchObject({ blocks: 2, towerHeight: 13 });
});
