import { totalStars } from '../../../src/rules/carbon/cards';

/**
 * Tries every way to play a one-turn puzzle, with a tower that always stands. Gives, for each
 * number of stars that can be won, every number of blocks with which it can.
 */
export function everyLine(rules, opening) {
  const blocksByStars = new Map();
  const seen = new Set();
  const kinds = (cards) => cards.map(({ id }) => id.replace(/-\d+$/, '')).toSorted();

  function follow(state, blocks) {
    const [{ hand, plants, cities }] = state.players;
    if (rules.result(state)) {
      const stars = totalStars(cities);
      blocksByStars.set(stars, (blocksByStars.get(stars) ?? new Set()).add(blocks));
      return;
    }
    const { turn, phase, supply, deck } = state;
    const position = JSON.stringify([
      [hand, plants, supply].map(kinds),
      { ...turn, actions: turn.actions.length, events: null },
      phase,
      deck.length,
      blocks,
    ]);
    if (seen.has(position)) return;
    seen.add(position);
    if (phase.step === 'stacking') {
      const stood = { type: 'stack', seat: 0, outcome: 'stood', blocks: [...state.tower, null] };
      return follow(rules.tower.apply(state, stood).state, blocks + 1);
    }
    for (const move of rules.moves(rules.view(state, 0)))
      follow(rules.apply(state, move).state, blocks);
  }

  follow(opening, 0);
  return blocksByStars;
}
