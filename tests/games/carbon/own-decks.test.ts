// `DECKS=2000 npx vitest run own-decks --reporter verbose` plays more, and counts the stalemates.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOT_LEVELS } from '../../../src/games/bot';
import { deckFileOf } from '../../../src/games/carbon/deck-file';
import { createRandom } from '../../../src/rules/core/random';
import { positions, riskAt, seenBy } from '../../rules/carbon/play-out';
import { TOWER_GAMES } from '../../rules/carbon/tower-games';
import { validDeckFiles } from './random-decks';

const DECKS = Number(process.env.DECKS ?? 12);
const FILES = fc.sample(validDeckFiles, { seed: 2018, numRuns: DECKS });
const sortedIds = (cards) => cards.map(({ id }) => id).sort();

/** `positions` throws if a bot's move is refused, or if the game does not end. */
function playOut(file, level, seed) {
  const game = TOWER_GAMES[file.game];
  const bots = Array(2 + (seed % 3)).fill(game.bot(level));
  const table = { deck: game.file.read(file).cards, bumps: 0.01, choicesWait: seed % 2 === 0 };
  return [...positions(game, bots, seed, table)];
}

test('any valid deck keeps its ids apart, and comes back from its file', () => {
  for (const file of FILES) {
    const format = TOWER_GAMES[file.game].file;
    const deck = format.read(file);
    expect(new Set(sortedIds(deck.cards.actions)).size).toBe(deck.cards.actions.length);
    const again = format.read(JSON.parse(format.write(deck)));
    expect(again.cards.actions).toEqual(deck.cards.actions);
    expect(deckFileOf(again)).toEqual(deckFileOf(deck));
  }
}, 0);

test.each(BOT_LEVELS)(
  '%s bots play any valid deck to its end, and lose no card',
  (level) => {
    // The expert takes ten times as long.
    const files = level === 'expert' ? FILES.slice(0, DECKS / 4) : FILES;
    let stalemates = 0;
    for (const [seed, file] of files.entries()) {
      const { state } = playOut(file, level, seed).at(-1);
      const { players, deck, supply, discards, cardList, phase } = state;
      const held = players.flatMap(({ hand, plants }) => [...hand, ...plants]);
      expect(sortedIds([...held, ...deck, ...supply, ...discards])).toEqual(
        sortedIds(cardList.actions),
      );
      if (phase.result.ending === 'stalemate') stalemates++;
    }
    if (process.env.DECKS) console.log(`${level}: ${stalemates} stalemates in ${files.length}`);
    // The weaker bots may idle until the house rule ends a game, as they do with the built-in decks.
    const most = level === 'regular' || level === 'expert' ? 0.01 : 0.1;
    expect(stalemates / files.length).toBeLessThan(most);
  },
  0,
);

test('with any valid deck, a hint is legal, and its preview tells the blocks that follow', () => {
  for (const [seed, file] of FILES.entries()) {
    const { rules, hint } = TOWER_GAMES[file.game];
    const actions = playOut(file, 'random', seed).filter(
      ({ state }) => state.phase.step === 'action',
    );
    const { state, log } = actions[Math.floor(actions.length / 2)];
    const view = rules.view(state, state.turn.seat);
    const seen = seenBy(rules, log, view.viewer);
    const { move } = hint({ view, seen, towerRisk: riskAt(view) }, createRandom(seed));
    expect(rules.refusal(view, move)).toBeNull();
    let step = rules.apply(state, move);
    while (step.state.phase.step === 'paying') {
      step = rules.apply(step.state, rules.moves(rules.view(step.state, view.viewer))[0]);
    }
    const due = step.events.find(
      ({ type, seat }) => type === 'blocks-required' && seat === view.viewer,
    );
    const ownTurn = step.state.turn.number === state.turn.number;
    expect(rules.preview(view, [move]).blocks).toBe(ownTurn ? (due?.blocks ?? 0) : 0);
  }
}, 0);
