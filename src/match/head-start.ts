// A head start in cards, which a set-up holds among its game's own choices.

import { CATALOGUE, type GameId } from '../games/catalogue';
import type { Seat } from '../rules/core/contract';
import type { Choices, TableSetup } from './setup';

export const LONGEST_HEAD_START = 3;

export const offersHeadStart = (game: GameId) => 'headStart' in (CATALOGUE[game].choices ?? {});

export function headStartOf({ choices }: Pick<TableSetup, 'choices'>, seat: Seat): number {
  return (choices?.headStart as readonly number[] | undefined)?.[seat] ?? 0;
}

/** The game's choices with these levels of head start, by seat, if it offers one and any is wanted. */
export function withHeadStarts(game: GameId, choices: Choices, levels: readonly number[]): Choices {
  const { headStart: _earlier, ...others } = choices;
  return offersHeadStart(game) && levels.some(Boolean) ? { ...others, headStart: levels } : others;
}
