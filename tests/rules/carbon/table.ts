import { events, plants as plantCards, resources } from '../../../src/rules/carbon/print-cards';
import { freshTurn } from '../../../src/rules/carbon/turn-order';

/** The cards that staged positions are made of, so that rebalancing a deck breaks no rule's test. */
export const CARDS = [
  ...events('windfall-tax', { rivalDiscards: 3, draw: 2 }, [1, 2]),
  ...events('combined-cycle', { boostGas: 3 }, [1, 2]),
  ...events('insurance', { insure: 3 }, [1, 2]),
  ...plantCards('coal', [0, 1, 1, 2, 2, 0, 1]),
  ...plantCards('gas', [0, 0, 1, 1, 1, 2, 2]),
  ...plantCards('nuclear', [0, 1, 1, 2, 2]),
  ...['solar', 'wind', 'hydro'].flatMap((source) => plantCards(source, [0, 1, 1, 2])),
  ...resources('gas', [0, 0, 1, 1, 1, 2, 2]),
  ...resources('nuclear', [0, 0, 1, 1, 1, 2, 2, 2]),
  ...events('saving-rewards', { lowerDemand: 1, take: 1 }, [0, 1, 2]),
  ...events('summit', { draw: 3 }, [1, 2]),
  ...events('carbon-capture', { saveBlocks: 3 }, [0, 2]),
  ...events('emissions-audit', { rivalStacks: 2 }, [1, 2]),
  ...events('power-purchase', { buyEnergy: 4, rivalDraws: 1 }, [0, 1]),
  ...events('fast-track', { freeBuild: 1 }, [1, 2]),
];

export const blocks = (count) => Array.from({ length: count }, (_, index) => index);
export const ids = (cards) => cards.map((card) => card.id);
export const card = (id) => CARDS.find((candidate) => candidate.id === id);
export const city = (demand, stars = 1) => ({
  id: `city-of-${demand}`,
  name: `City of ${demand}`,
  demand,
  stars,
  fourPlayersOnly: false,
});

const cards = (list) => list.map((id) => card(id) ?? unknown(id));
const unknown = (id) => {
  throw new Error(`The deck has no card ${id}.`);
};

/** Cards that no test names, to take or pay with when it does not matter which. */
export const SPARE = [
  'hydro-plant-2',
  'hydro-plant-3',
  'hydro-plant-4',
  'wind-plant-2',
  'wind-plant-3',
  'wind-plant-4',
];
const SUPPLY = [
  'solar-plant-2',
  'solar-plant-3',
  'solar-plant-4',
  'gas-plant-5',
  'gas-plant-6',
  'gas-plant-7',
];

/** A game on seat 0's turn, with only what a test names. It refuses illegal moves loudly. */
export function stage(
  { rules, options },
  {
    hand = [],
    plants = [],
    won = [],
    rivals = [{}],
    supply = SUPPLY,
    deck,
    discards = [],
    height,
    ...rest
  } = {},
) {
  const players = [{ hand, plants, won }, ...rivals].map((player) => ({
    hand: cards(player.hand ?? []),
    plants: cards(player.plants ?? []),
    cities: player.won ?? [],
    auditBlocks: 0,
    missesTurn: false,
    owedDiscards: 0,
  }));
  const placed = [
    ...players.flatMap((player) => ids([...player.hand, ...player.plants])),
    ...supply,
    ...discards,
  ];
  const { state: dealt } = rules.setup(options(players.length), 1);
  const game = {
    state: {
      ...dealt,
      players,
      supply: cards(supply),
      discards: cards(discards),
      deck: deck ? cards(deck) : CARDS.filter(({ id }) => !placed.includes(id)),
      cityRow: [30, 31, 32, 33, 34].slice(0, dealt.cityRow.length).map((demand) => city(demand)),
      tower: blocks(height ?? dealt.tower.length),
      first: 0,
      turn: freshTurn(0, 1),
      ...rest,
    },
    log: [],
    decision: () => rules.pending(game.state)[0],
    view: (seat = 0) => rules.view(game.state, seat),
    hand: (seat = 0) => ids(game.state.players[seat].hand),
    plants: (seat = 0) => ids(game.state.players[seat].plants),
    logged: (type) => game.log.filter((event) => event.type === type),
    refusal(move) {
      const seat = move.seat ?? game.decision()?.by ?? 0;
      return rules.refusal(game.view(seat), { ...move, seat });
    },
    step({ state, events }) {
      game.state = state;
      game.log.push(...events);
      return game;
    },
    move(move) {
      const refusal = game.refusal(move);
      if (refusal) throw new Error(`${JSON.stringify(move)} is refused: ${refusal.reason}`);
      return game.step(rules.apply(game.state, { seat: game.decision().by, ...move }));
    },
    take: (id = game.state.supply[0].id) => game.move({ type: 'take', card: id }),
    build: (id) => game.move({ type: 'build', card: id }),
    play: (id, target = null) => game.move({ type: 'play-event', card: id, target }),
    pass: () => game.move({ type: 'pass' }),
    letDiscardsWait: (on) => game.move({ type: 'set-discards-wait', on }),
    discard: (id) => game.move({ type: 'discard', card: id }),
    claim: (...demands) =>
      game.move({ type: 'claim-cities', cities: demands.map((demand) => city(demand).id) }),
    activate(source, count, payment, substitutes = 0) {
      game.move({ type: 'activate', source, plants: count, substitutes });
      for (const id of payment) game.move({ type: 'pay', card: id });
      return game;
    },
    tower: (move) => game.step(rules.tower.apply(game.state, move)),
    stack(count = 1) {
      for (let done = 0; done < count; done++) {
        const standing = [...game.state.tower, game.state.tower.length];
        game.tower({
          type: 'stack',
          seat: game.decision().seat,
          outcome: 'stood',
          blocks: standing,
        });
      }
      return game;
    },
    topple: () =>
      game.tower({ type: 'stack', seat: game.decision().seat, outcome: 'collapsed', why: 'leant' }),
    knockOver: (seat) => game.tower({ type: 'bump', seat, outcome: 'collapsed', why: 'jolted' }),
    /** Spends the turn's remaining actions on takes. */
    finishActions() {
      const { number } = game.state.turn;
      while (game.state.turn.number === number) {
        if (game.state.phase.step === 'stacking') game.stack();
        else if (game.state.phase.step === 'action') game.take();
        else break;
      }
      return game;
    },
  };
  return game;
}
