import type { BotLevel } from '../games/bot';
import { CATALOGUE, type GameId } from '../games/catalogue';
import type { HandLevel } from '../hands/hand';
import type { PlayedRelease } from '../hands/learn-hand';
import type { Skill } from '../hands/skill';
import type { Shape } from '../physics/block';
import type { Handicap, Preset } from '../physics/preset';
import type { Seat } from '../rules/core/contract';
import type { Seed } from '../rules/core/random';
import type { Look } from './look';

export type Player = 'human' | BotLevel;

export interface SeatSetup {
  readonly player: Player;
  /** As typed, or empty for the page to choose one. */
  readonly name: string;
  /** The simulated hand that stacks for a bot or an assisted person. `null`: a person's own. */
  readonly hand: HandLevel | null;
  /** For the workshop's games, which are never saved: a copy of a person's hand, in place of that level. */
  readonly skill?: Skill;
  readonly handicap: Handicap;
  /** One of the game's styles, which makes a bot a named rival. */
  readonly style?: string;
  /** The id of the remembered person whose result this seat's will be. */
  readonly person?: string;
  /** In place of the seat's usual colour and symbol. */
  readonly look?: Look;
  /** How the person let go of their last blocks before this game, from which their hand begins. */
  readonly learnt?: readonly PlayedRelease[];
}

/** A game's own set-up choices, as a save holds them. Its catalogue entry says which there are. */
export type Choices = Readonly<Record<string, unknown>>;

/** Everything that is chosen before a game begins. */
export interface MatchSetup {
  readonly game: GameId;
  readonly seats: readonly SeatSetup[];
  readonly preset: Preset;
  readonly choices?: Choices;
  /** See `CommonOptions.first`. */
  readonly first?: Seat;
  /** See `CommonOptions.choicesWait`. It saves passing one screen round the table. */
  readonly choicesWait?: boolean;
  /** The people at the table show each other their cards, so no curtain comes between them. */
  readonly openHands?: boolean;
  /** The people who have been given a hint, or whose earlier help with stacking was changed. */
  readonly helped?: readonly Seat[];
  /** So many of its moves were copied from a finished game. Such a game never counts as a result. */
  readonly branchedAt?: number;
  /** A whole number from 0 to 2^32 - 1. */
  readonly seed: number;
  /** Takes the seed's place where the players must not be able to work out the deal. */
  readonly key?: string;
}

/** What everyone at the table may know of it. The seed would give away the whole deal. */
export type TableSetup = Omit<MatchSetup, 'seed' | 'key'>;

export function withoutDeal({ seed: _seed, key: _key, ...open }: MatchSetup): TableSetup {
  return open;
}

export function dealOf({ seed, key }: MatchSetup): Seed {
  return key ?? seed;
}

export type StackingHelp = Partial<Pick<SeatSetup, 'hand' | 'handicap'>>;

/** The blocks that are played with, or `null` without a tower. The choices may be unchecked. */
export function shapeOf({ game, choices }: Pick<MatchSetup, 'game' | 'choices'>): Shape | null {
  const { shape, shapeKey } = CATALOGUE[game];
  const chosen = shapeKey && choices?.[shapeKey];
  return chosen === 'hex' || chosen === 'cube' ? chosen : shape;
}

export function peopleAt({ seats }: Pick<MatchSetup, 'seats'>): Seat[] {
  return seats.flatMap(({ player }, seat) => (player === 'human' ? [seat] : []));
}

/** Whether this person has had a hint, a simulated hand, a handicap or a head start in the game. */
export function hadHelp({ game, seats, helped, choices }: TableSetup, seat: Seat): boolean {
  const { hand, handicap } = seats[seat]!;
  const stacksWithHelp = hand !== null || Object.values(handicap).some((share) => share > 0);
  const headStarts = choices?.headStart as readonly number[] | undefined;
  if (helped?.includes(seat) || headStarts?.[seat]) return true;
  return CATALOGUE[game].shape !== null && stacksWithHelp;
}
