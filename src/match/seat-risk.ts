// Each seat's hand, and the risk that it runs on the tower as it stands.

import { learnHand, type PlayedRelease } from '../hands/learn-hand';
import { profileOf, type HandProfile } from '../hands/profile';
import type { Pose } from '../physics/block';
import type { TowerSettings } from '../physics/preset';
import { startingTower } from '../physics/starting-tower';
import type { Placing } from '../risk/imagined-block';
import { ROUGH_LANDINGS, TYPICAL_LANDINGS } from '../risk/landing';
import { blockRisks } from '../risk/risk';
import { NO_TOWER, type TowerRisk } from '../risk/runs';
import type { Seat } from '../rules/core/contract';
import type { MatchState } from './match-state';
import { towerSettingsOf } from './opening';
import { isTowerMove } from './record';
import { usualPlacing } from './seat';
import type { MatchSetup } from './setup';

/** Enough for the dirtiest turn, and the start of the next player's. */
const RUN_LENGTH = 16;
/** A game needs only the last few of anything. */
const REMEMBERED = 12;

type Position = Pick<MatchState, 'moves' | 'tower'>;

/** Works each answer out once, for arguments that are the very same. */
function remembering<Keys extends readonly unknown[], Value>(compute: (...keys: Keys) => Value) {
  let known: { keys: Keys; value: Value }[] = [];
  return (...keys: Keys): Value => {
    const entry = known.find((each) => each.keys.every((key, index) => key === keys[index])) ?? {
      keys,
      value: compute(...keys),
    };
    known = [entry, ...known.filter((each) => each !== entry)].slice(0, REMEMBERED);
    return entry.value;
  };
}

/** Simulated hands that are alike are one object, for which the landings are worked out once. */
const profileFor = remembering((text: string) => JSON.parse(text) as HandProfile);

function handIn({ seats }: MatchSetup, { moves }: Position, seat: Seat): HandProfile {
  const { player, hand, handicap } = seats[seat]!;
  if (hand) return { ...profileOf(hand, handicap), mending: usualPlacing(player)?.mending };
  const releases = moves.flatMap((move) =>
    isTowerMove(move) && move.seat === seat && move.release ? [move.release] : [],
  );
  // The rules hand back exactly the releases that they were given.
  return learnHand(releases as unknown as PlayedRelease[], handicap);
}

/** `setup` and `position` give the game as it is now. */
export function seatRisks(setup: () => MatchSetup, position: () => Position) {
  const settings = towerSettingsOf(setup());
  const start = settings ? startingTower(settings) : [];
  const handOf = (seat: Seat) => profileFor(JSON.stringify(handIn(setup(), position(), seat)));
  const handAfter = (seat: Seat) => handOf((seat + 1) % setup().seats.length);
  const runOn = remembering((tower: readonly Pose[], hand: HandProfile, samples: number) =>
    blockRisks(settings as TowerSettings, tower, Array(RUN_LENGTH).fill({ hand }), samples),
  );

  return {
    handOf,

    towerRisk(seat: Seat): TowerRisk {
      if (!settings) return NO_TOWER;
      const { tower } = position();
      const hand = handOf(seat);
      const samples = setup().seats[seat]!.player === 'human' ? TYPICAL_LANDINGS : ROUGH_LANDINGS;
      return {
        own: runOn(tower, hand, samples),
        next: runOn(tower, handAfter(seat), ROUGH_LANDINGS),
        fresh: runOn(start, hand, ROUGH_LANDINGS),
      };
    },

    /** The run that begins with this seat's block, placed so, and goes on with the next player's. */
    handingOn(seat: Seat, placing: Placing): number[] {
      const theirs = Array(RUN_LENGTH / 2).fill({ hand: handAfter(seat) });
      const blocks = [{ hand: handOf(seat), placing }, ...theirs];
      return blockRisks(settings!, position().tower, blocks, ROUGH_LANDINGS);
    },
  };
}
