// The two set-ups that the Game Lab compares.

import { useStore } from 'zustand';
import { makePresetCode, parsePresetCode } from '../../../files/preset-link';
import { CATALOGUE, TOWER_GAME_IDS, type GameId } from '../../../games/catalogue';
import { HANDICAPS } from '../../../hands/handicaps';
import type { Pair } from '../../../lab/games/compare';
import { needsPhysics, type GameSeries, type TowerKind } from '../../../lab/games/series';
import type { TableSetup } from '../../../match/setup';
import { PRESETS, type PresetName } from '../../../physics/presets';
import { labWork, type GameLabSetUps, type TriedSetUp } from '../../../storage/lab-work';
import { deckWith, type OfferedDeck } from '../decks';

export type TriedSeat = TriedSetUp['seats'][number];

export const USUAL_SEAT: TriedSeat = {
  player: 'regular',
  hand: 'regular',
  help: 'none',
  headStart: 0,
};

function usualSetUp(preset: PresetName, seed: number): TriedSetUp {
  const seats = [USUAL_SEAT, USUAL_SEAT, USUAL_SEAT];
  return { deck: null, preset: makePresetCode(PRESETS[preset]), quick: false, seats, seed };
}

const FIRST_VISIT: GameLabSetUps = {
  game: TOWER_GAME_IDS[0]!,
  sides: [usualSetUp('standard', 1), usualSetUp('harder', 2)],
  games: 200,
  tower: 'odds',
};

export const useSetUps = () => useStore(labWork, ({ setUps }) => setUps ?? FIRST_VISIT);

const currentSetUps = () => labWork.getState().setUps ?? FIRST_VISIT;

export function changeSetUps(changes: Partial<GameLabSetUps>): void {
  labWork.setState({ setUps: { ...currentSetUps(), ...changes } });
}

export function changeSide(side: 0 | 1, changes: Partial<TriedSetUp>): void {
  const sides: [TriedSetUp, TriedSetUp] = [...currentSetUps().sides];
  sides[side] = { ...sides[side], ...changes };
  changeSetUps({ sides });
}

/** Standard stands in for a preset that says nothing about this game's blocks. */
export function presetOf({ preset: code }: TriedSetUp, game: GameId) {
  const preset = parsePresetCode(code);
  return preset[CATALOGUE[game].shape!] ? preset : PRESETS.standard;
}

type Unseeded = Omit<TriedSetUp, 'seed'>;

/** Each side keeps its seed. */
export function compareSetUps(game: GameId, first: Unseeded, second: Unseeded): void {
  const [a, b] = currentSetUps().sides;
  changeSetUps({
    game,
    sides: [
      { ...first, seed: a.seed },
      { ...second, seed: b.seed },
    ],
  });
}

/** Follows `?workshop=games&for=GAME&deck=ID`: set-up A, with the built-in deck and with that one. */
export function followLink(query: string): void {
  const params = new URLSearchParams(query);
  const game = TOWER_GAME_IDS.find((id) => id === params.get('for'));
  const deck = params.get('deck');
  const [first] = currentSetUps().sides;
  if (game && deck !== null) compareSetUps(game, { ...first, deck: null }, { ...first, deck });
  else if (game) changeSetUps({ game });
}

function tableOf(setUp: TriedSetUp, game: GameId, decks: readonly OfferedDeck[]): TableSetup {
  const headStart = setUp.seats.map((seat) => seat.headStart);
  return {
    game,
    preset: presetOf(setUp, game),
    seats: setUp.seats.map(({ player, style, hand, help, person }) => ({
      player,
      name: '',
      hand,
      handicap: HANDICAPS[help],
      ...(style && { style }),
      ...(person && { skill: person.skill }),
    })),
    choices: {
      ...deckWith(setUp.deck, decks).choices,
      ...(setUp.quick && { quick: true }),
      ...(headStart.some(Boolean) && { headStart }),
    },
  };
}

/** If one side needs the physics, both get it, or the method could pass for a difference. */
export function methodOf({ game, sides, tower }: GameLabSetUps): TowerKind | 'physics-for-bumps' {
  const hasBumps = sides.some((side) => needsPhysics({ game, preset: presetOf(side, game) }));
  return hasBumps ? 'physics-for-bumps' : tower;
}

export function seriesOf(setUps: GameLabSetUps, decks: readonly OfferedDeck[]): Pair<GameSeries> {
  const tower = methodOf(setUps) === 'odds' ? 'odds' : 'physics';
  const series = (side: TriedSetUp) =>
    ({ table: tableOf(side, setUps.game, decks), tower, seed: side.seed }) as const;
  return [series(setUps.sides[0]), series(setUps.sides[1])];
}
