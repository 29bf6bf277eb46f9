// Where a recommendation can be taken.

import { makePresetCode } from '../../../files/preset-link';
import { CATALOGUE, type OfferedBot } from '../../../games/catalogue';
import { withStandIns, type Sitting } from '../../../lab/games/tune-table';
import type { TriedSetUp } from '../../../storage/lab-work';
import { setHelp } from '../../../storage/people/people';
import { goToLab, goToWorkshop } from '../../kit/route';
import type { NamedSeat } from '../../kit/seats';
import { headStartsOf, startGame } from '../../shelf/start-game';
import { asItComes } from '../../shelf/tower-chosen';
import { compareSetUps } from '../games/set-ups';
import { queryOf } from '../parts';
import type { Table } from './use-table';

/** As if the help and the tower had been chosen in the set-up form, which remembers them. */
export function play({ game, choices, deck }: Table, { table, hands }: Sitting): void {
  const helped = choices.map((choice, seat) => {
    const { help: handicap, isPerson } = hands[seat]!;
    if (!isPerson || handicap === choice.help.handicap) return choice;
    if (choice.person) setHelp(choice.person, { handicap });
    return { ...choice, help: { ...choice.help, handicap } };
  });
  startGame(game, helped, asItComes(table.preset), deck.choices);
}

export function openInTowerLab({ table }: Sitting): void {
  goToLab({ presetCode: makePresetCode(table.preset), shape: CATALOGUE[table.game].shape! });
}

export function openInGameLab(
  { game, choices, deck }: Table,
  named: readonly NamedSeat[],
  before: Sitting,
  after: Sitting,
): void {
  const headStarts = headStartsOf(choices);
  const setUpOf = (sitting: Sitting): Omit<TriedSetUp, 'seed'> => ({
    deck: deck.id,
    preset: makePresetCode(sitting.table.preset),
    quick: sitting.table.choices?.quick === true,
    seats: withStandIns(sitting).seats.map(({ player, style, hand, skill }, seat) => ({
      player: player as OfferedBot,
      style,
      hand: hand!,
      person: skill && { name: named[seat]!.name, skill },
      help: sitting.hands[seat]!.help,
      headStart: headStarts[seat]!,
    })),
  });
  compareSetUps(game, setUpOf(before), setUpOf(after));
  goToWorkshop(queryOf('games'));
}
