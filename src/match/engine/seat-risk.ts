// Each seat's hand, and the risk that it runs on the tower as it stands.

import { shallow } from 'zustand/shallow';
import { learnHand, type PlayedRelease } from '../../hands/learn-hand';
import { profileOf, type HandProfile } from '../../hands/profile';
import type { Pose } from '../../physics/block';
import type { TowerSettings } from '../../physics/preset';
import { startingTower } from '../../physics/starting-tower';
import type { Placing } from '../../risk/imagined-block';
import { ROUGH_LANDINGS, TYPICAL_LANDINGS } from '../../risk/landing';
import { blockRisks } from '../../risk/risk';
import { NO_TOWER, RUN_LENGTH, type TowerRisk } from '../../risk/runs';
import type { Json, Rules, Seat } from '../../rules/core/contract';
import { usualPlacing } from '../seat';
import type { MatchSetup, SeatSetup } from '../setup';
import type { MatchState } from './match-state';
import { towerSettingsOf } from './opening';
import { isTowerMove } from './record';

/** A game needs only the last few of anything. */
const REMEMBERED = 12;

type Position = Pick<MatchState, 'state' | 'moves' | 'tower'>;

/** Works each answer out once, for arguments that are the very same. */
function remembering<Keys extends readonly unknown[], Value>(compute: (...keys: Keys) => Value) {
  let known: { keys: Keys; value: Value }[] = [];
  return (...keys: Keys): Value => {
    const entry = known.find((each) => shallow(each.keys, keys)) ?? {
      keys,
      value: compute(...keys),
    };
    known = [entry, ...known.filter((each) => each !== entry)].slice(0, REMEMBERED);
    return entry.value;
  };
}

/** Simulated hands that are alike are one object, for which the landings are worked out once. */
const profileFor = remembering((text: string) => JSON.parse(text) as HandProfile);

const releasesOf = ({ moves }: Position, seat: Seat) =>
  moves.flatMap((move) =>
    isTowerMove(move) && move.seat === seat && move.release ? [move.release] : [],
  );

function fitHand(seat: SeatSetup, ...releases: Json[]): HandProfile {
  const { player, hand, skill, handicap, learnt = [] } = seat;
  const profile = hand
    ? { ...profileOf(skill ?? hand, handicap), mending: usualPlacing(player)?.mending }
    : // The rules hand back exactly the releases that they were given.
      learnHand([...learnt, ...(releases as unknown as PlayedRelease[])], handicap);
  return hand ? profileFor(JSON.stringify(profile)) : profile;
}

export type SeatRisks = ReturnType<typeof seatRisks>;

/** `setup` gives the seats as they are now. */
export function seatRisks(rules: Rules, setup: () => MatchSetup) {
  const settings = towerSettingsOf(setup());
  const start = settings ? startingTower(settings) : [];
  // Fitting a person's hand is slow, so it is done once for each list of their releases.
  const handFor = remembering(fitHand);
  const runOn = remembering((tower: readonly Pose[], hand: HandProfile, samples: number) =>
    blockRisks(settings as TowerSettings, tower, Array(RUN_LENGTH).fill({ hand }), samples),
  );

  function handOf(position: Position, seat: Seat): HandProfile {
    return handFor(setup().seats[seat]!, ...releasesOf(position, seat));
  }

  function handAfter(position: Position, seat: Seat): HandProfile {
    return handOf(position, rules.tower!.seatAfter(rules.view(position.state, null), seat));
  }

  return {
    handOf,
    towerRisk(position: Position, seat: Seat): TowerRisk {
      if (!settings) return NO_TOWER;
      const { tower } = position;
      const hand = handOf(position, seat);
      const samples = setup().seats[seat]!.player === 'human' ? TYPICAL_LANDINGS : ROUGH_LANDINGS;
      return {
        own: runOn(tower, hand, samples),
        next: runOn(tower, handAfter(position, seat), ROUGH_LANDINGS),
        fresh: runOn(start, hand, ROUGH_LANDINGS),
      };
    },
    /** The run that begins with this seat's block, placed so, and goes on with the next player's. */
    handingOn(position: Position, seat: Seat, placing: Placing, twisted?: TowerSettings) {
      const theirs = Array(RUN_LENGTH / 2).fill({ hand: handAfter(position, seat) });
      const blocks = [{ hand: handOf(position, seat), placing, settings: twisted }, ...theirs];
      return blockRisks(settings!, position.tower, blocks, ROUGH_LANDINGS);
    },
  };
}
