// From the seats and choices of the set-up form to a game.

import { CATALOGUE, type GameId } from '../../games/catalogue';
import type { CatalogueEntry } from '../../games/entry';
import { HANDICAPS } from '../../hands/handicaps';
import { withHeadStarts } from '../../match/head-start';
import { seatFor } from '../../match/seat';
import type { Choices, SeatSetup, TableSetup } from '../../match/setup';
import { dealIn } from '../../storage/people/deal-in';
import type { SeatChoice } from '../../storage/people/seat-choice';
import { rememberSeats } from '../../storage/people/seating';
import { storedSeating } from '../../storage/people/stores';
import { setUps } from '../../storage/set-ups';
import { goToMatch } from '../kit/route';
import { welcomeNewcomers } from './newcomers';
import { stylesAt } from './rival-turns';
import { playerIn } from './SeatChoices';
import { presetOf, storedTower, type TowerChosen } from './tower-chosen';

function seatOf(game: CatalogueEntry, choice: SeatChoice, style: string | undefined): SeatSetup {
  const { player, name, help, hand } = choice;
  const seat = seatFor(playerIn(game, player), name.trim());
  return player === 'human'
    ? { ...seat, hand: help.hand, handicap: HANDICAPS[help.handicap] }
    : { ...seat, ...(game.shape && hand && { hand }), ...(style && { style }) };
}

/** The seats as they will play. */
export function seatsAt(
  game: GameId,
  seats: readonly SeatChoice[],
  rivalTurn: number,
): SeatSetup[] {
  const entry = CATALOGUE[game];
  return stylesAt(entry, seats, rivalTurn).map((style, seat) => seatOf(entry, seats[seat]!, style));
}

export function headStartsOf(seats: readonly SeatChoice[]): number[] {
  return seats.map(({ player, help }) => (player === 'human' ? help.headStart : 0));
}

/** With the game's other choices as its form has them. `file` holds the players' own, under its kind. */
export function settleTable(
  game: GameId,
  seats: readonly SeatChoice[],
  tower: TowerChosen,
  file: Choices,
): TableSetup {
  const { rivalTurn } = storedSeating.getState();
  const { openHands, choicesWait, first, options } = setUps[game].getState();
  const seated = seatsAt(game, seats, rivalTurn);
  const shared = seats.filter(({ player }) => player === 'human').length > 1;
  const welcomed = welcomeNewcomers(seats);
  rememberSeats(welcomed, CATALOGUE[game].mostSeats);
  setUps[game].setState(storedTower(tower));
  return {
    game,
    seats: welcomed.map(({ person }, seat) => ({ ...seated[seat]!, ...(person && { person }) })),
    preset: presetOf(tower),
    openHands: shared && openHands,
    choicesWait: shared && choicesWait,
    ...(first !== null && first < seats.length && { first }),
    choices: withHeadStarts(game, { ...options, ...file }, headStartsOf(seats)),
  };
}

export function startGame(...form: Parameters<typeof settleTable>): void {
  const [, chosen] = form;
  const table = settleTable(...form);
  if (table.seats.some(({ style }, seat) => style && style !== chosen[seat]!.style)) {
    storedSeating.setState(({ rivalTurn }) => ({ rivalTurn: rivalTurn + 1 }));
  }
  setUps[table.game].setState({ first: null });
  goToMatch({ from: 'table', table: dealIn(table) });
}
