// The tables without a tower, at their fullest.

import { spotsIn } from '../../../src/rules/power-play/board';
import { designOf } from '../../../src/rules/power-play/cards';
import { soloSeats } from '../../staged-games';
import { deciding, stagedGrid } from '../../ui/games/power-grid/staged';
import { stagedPlay } from '../../ui/games/power-play/staged';
import { holds, stagedReactor } from '../../ui/games/reactor-99/staged';

export const lateGrid = (phase) =>
  stagedGrid(soloSeats(6), (view) => view.round > 6 && deciding(phase, view));

export const withSpark = (count) =>
  stagedReactor(
    soloSeats(count),
    (view) => view.viewer === 0 && view.hand.length === 3 && holds(view, 'spark'),
  );

export const onTurn = ({ viewer, phase, stack }) =>
  viewer === 0 && phase.step === 'turn' && stack.length === 0;

export const attackAmong = (view, moves) =>
  moves.find(
    (move) => move.onto && designOf(view.hand.find(({ id }) => id === move.card)).type === 'agent',
  );

/** Power Play for four, with an attack to be made. */
export const fullBoard = () =>
  stagedPlay(
    soloSeats(4),
    (view, moves) =>
      onTurn(view) &&
      spotsIn(view.locations).length >= 22 &&
      view.hand.length >= 4 &&
      attackAmong(view, moves),
  );
