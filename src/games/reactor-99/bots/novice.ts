import { pick } from '../../../rules/core/random';
import { legalMoves } from '../../../rules/reactor-99/legal-moves';
import { isSafe, meterAfter } from '../../../rules/reactor-99/meter';
import type { Play } from '../../../rules/reactor-99/move';
import type { ReactorTypes } from '../../../rules/reactor-99/types';
import type { Bot } from '../../bot';

/** From this reading on it takes fright. */
const ALARMING = 75;

/** Plays any number until the meter frightens it, and then whatever leaves the meter lowest. */
export const noviceBot: Bot<ReactorTypes> = ({ view }, random) => {
  const moves = legalMoves(view);
  const plays = moves.filter((move) => move.type === 'play');
  if (plays.length === 0 || view.turn.owed === 0) return moves.at(-1)!;
  const kindOf = (play: Play) => view.hand.find(({ id }) => id === play.card)!.kind;
  const total = (play: Play) => meterAfter(view.meter, kindOf(play), play.value);
  if (view.meter >= ALARMING) return plays.toSorted((a, b) => total(a) - total(b))[0]!;
  const numbers = plays.filter((play) => !isSafe(kindOf(play)));
  return pick(random, numbers.length > 0 ? numbers : plays);
};
