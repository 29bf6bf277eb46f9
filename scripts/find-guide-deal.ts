// Prints the first seed that suits Power Play's guided round, for when a change spoils the last one.

import { openingRecord } from '../src/match/engine/opening';
import { designOf } from '../src/rules/power-play/cards';
import { guide } from '../src/ui/games/power-play/guide/guide';
import { LEARNER } from '../src/ui/kit/guide';
import { shortcomingsOf } from '../tests/ui/games/power-play/guide-walk';

const MOST_SEEDS = 1_000_000;

/** Dealing is far quicker than playing, and rules out nearly every seed. */
function isPromising(setup): boolean {
  const { first, secrets } = openingRecord(guide.game, setup).state;
  const { hand, deck } = secrets[LEARNER];
  const sorts = [...hand, deck.at(-1)]
    .map(designOf)
    .map((design) => (design.type === 'power-play' ? design.when : design.type));
  return (
    first === LEARNER && String(sorts.sort()) === 'agent,agent,quest,your-agent-attacked,your-turn'
  );
}

async function findSeed(): Promise<number> {
  for (let seed = 0; seed < MOST_SEEDS; seed++) {
    const setup = { ...guide.setup, seed };
    if (isPromising(setup) && (await shortcomingsOf({ ...guide, setup })).length === 0) return seed;
  }
  throw new Error(`None of the first ${MOST_SEEDS} deals suits the guide.`);
}

console.log(await findSeed());
