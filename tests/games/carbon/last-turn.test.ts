import { describe, expect, test } from 'vitest';
import { totalStars } from '../../../src/rules/carbon/cards';
import { bestCities } from '../../../src/rules/carbon/city-choice';
import { createRandom } from '../../../src/rules/core/random';
import { positions, riskAt, seenBy } from '../../rules/carbon/play-out';
import { CARDS } from '../../rules/carbon/table';
import { TOWER_GAMES } from '../../rules/carbon/tower-games';
import { city, SPARE, table } from '../../rules/power-failure/table';
import { table as powerOnTable } from '../../rules/power-on/table';

const ABOUT_LATER = ['adds-plant', 'stocks-fuel', 'keeps-event', 'stocks-cards'];
const ABOUT_RIVALS = ['denies-fuel', 'slows-rival', 'raises-tower'];

/** Plays a turn by its hints, on a tower that stands. Each hint comes with the blocks that it cost. */
function followHints({ rules, hint }, { state, log }) {
  const { seat, number } = state.turn;
  const hints = [];
  const events = [];
  while (state.turn.number === number && !rules.result(state)) {
    let step;
    if (state.phase.step === 'stacking') {
      hints.findLast(({ move }) => move.type !== 'pay').blocks++;
      const blocks = [...state.tower, null];
      step = rules.tower.apply(state, { type: 'stack', seat, outcome: 'stood', blocks });
    } else {
      const view = rules.view(state, seat);
      const seen = seenBy(rules, [...log, ...events], seat);
      const given = hint({ view, seen, towerRisk: riskAt(view) }, createRandom(1));
      hints.push({ ...given, view, blocks: 0 });
      step = rules.apply(state, given.move);
    }
    state = step.state;
    events.push(...step.events);
  }
  const won = events.find(({ type }) => type === 'cities-won')?.cities ?? [];
  return { hints, stars: totalStars(won), result: rules.result(state) };
}

/** The start of each seat's last turn in some games between novices, who leave tall towers. */
function lastTurns(game, games) {
  return Array.from({ length: games }, (_, seed) => {
    const seats = 2 + (seed % 3);
    const played = [...positions(game, Array(seats).fill(game.bot('novice')), seed)];
    const last = played.at(-1).state.turn.number;
    return played.filter(
      ({ state: { phase, turn, lastTurn } }) =>
        phase.step === 'action' && turn.actions.length === 0 && (turn.number === last || lastTurn),
    );
  }).flat();
}

describe.each(Object.entries(TOWER_GAMES))('in many last turns of %s', (_, game) => {
  test('each reason is true, and no hint risks a city for nothing', () => {
    const turns = lastTurns(game, 21)
      .map((start) => ({ ...followHints(game, start), isLastRound: start.state.lastTurn !== null }))
      .filter(({ result, isLastRound }) => result || isLastRound);
    expect(turns.length).toBeGreaterThan(10);
    for (const { hints, stars, result } of turns) {
      const untrue = result ? [...ABOUT_LATER, ...ABOUT_RIVALS] : ABOUT_LATER;
      for (const { reason, view, blocks } of hints) {
        expect(untrue).not.toContain(reason.why);
        expect(stars).toBeGreaterThanOrEqual(totalStars(reason.cities ?? []));
        const earned = view.phase.step === 'action' ? totalStars(bestCities(view)) : 0;
        if (blocks === 0 || earned === 0 || stars > earned || reason.why === 'breaks-tie') continue;
        const isFree = (move) => game.rules.preview(view, [move]).blocks.length === 0;
        expect(game.rules.moves(view).filter(isFree)).toEqual([]);
      }
    }
  });
});

describe('with a city earned in the last turn', () => {
  const cityRow = [city(1, 3), city(30), city(31)];
  const follow = (id, staged) => followHints(TOWER_GAMES[id], staged);
  const earned = { plants: ['hydro-plant-1', 'coal-plant-1'], hand: ['gas-fuel-1'], cityRow };

  test('the expert stacks no block, however safe the tower', () => {
    const { hints, stars } = follow('power-failure', table({ ...earned, lastTurn: 1 }));
    expect([stars, hints.filter(({ blocks }) => blocks > 0)]).toEqual([3, []]);
  });

  test('it passes where it may', () => {
    const staged = powerOnTable({
      ...earned,
      cityDeck: [],
      cardList: { actions: CARDS, cities: cityRow },
    });
    const { hints, result } = follow('power-on', staged);
    expect(hints.map(({ move }) => move.type)).toEqual(['pass', 'claim-cities']);
    expect(result.winners).toEqual([0]);
  });

  test('it draws no card that could take the weather away', () => {
    const sunny = {
      plants: ['solar-plant-1'],
      deck: ['gas-fuel-1', 'gas-fuel-2', 'gas-fuel-3', 'gas-fuel-7'],
    };
    const staged = table({ ...sunny, hand: ['summit-1'], cityRow, lastTurn: 1 });
    expect(follow('power-failure', staged).hints.map(({ move }) => move.card)).not.toContain(
      'summit-1',
    );
  });

  test('it builds a plant if that wins the tie, and says so', () => {
    const rivals = [{ plants: ['gas-plant-1', 'gas-plant-2'], won: [city(9, 3)] }];
    const staged = table({
      ...earned,
      hand: [SPARE[0]],
      supply: ['gas-fuel-1', 'gas-fuel-2'],
      rivals,
      lastTurn: 1,
    });
    const log = [{ type: 'cities-won', seat: 1, cities: [city(9, 3)] }];
    const cardList = { ...staged.state.cardList, cities: [...cityRow, city(9, 3)] };
    const { hints, result } = follow('power-failure', {
      state: { ...staged.state, cardList },
      log,
    });
    expect(hints.find(({ move }) => move.type === 'build').reason.why).toBe('breaks-tie');
    expect(result.winners).toEqual([0]);
  });
});
