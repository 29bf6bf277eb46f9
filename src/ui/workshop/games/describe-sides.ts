import { both, type Pair } from '../../../lab/games/compare';
import type { GameLabSetUps } from '../../../storage/lab-work';
import { isolated } from '../../kit/isolated';
import { titleOf } from '../../kit/preset-names';
import { deckWith, type OfferedDeck } from '../decks';
import { presetOf } from './set-ups';
import { gameLabText } from './words/game-lab';

const text = gameLabText.setUp;

/** A few words for each set-up, which name only what the other does not share. */
export function describeSides(
  { game, sides }: GameLabSetUps,
  decks: readonly OfferedDeck[],
): Pair<string> {
  const traits = both(sides, (side) => [
    text.deckCalled(isolated(deckWith(side.deck, decks).title)),
    isolated(titleOf(presetOf(side, game))),
    text.length[side.quick ? 'quick' : 'full'],
    text.seating(side.seats),
  ]);
  const differs = (trait: string, row: number) => traits.some((other) => other[row] !== trait);
  return both(traits, (own) => text.traits(own.some(differs) ? own.filter(differs) : [own[1]!]));
}
