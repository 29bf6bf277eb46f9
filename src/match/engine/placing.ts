// What is chosen about a block before it is stacked, and what is noted of it afterwards.

import type { Game } from '../../games/game';
import type { Release } from '../../hands/fit-hand';
import type { PlayedRelease } from '../../hands/learn-hand';
import { profileOf } from '../../hands/profile';
import type { Pose } from '../../physics/block';
import { allowedFaces } from '../../physics/hand';
import type { TowerSettings } from '../../physics/preset';
import { ordersFor, type Placing } from '../../risk/imagined-block';
import type { GameTypes, Seat } from '../../rules/core/contract';
import { createRandom } from '../../rules/core/random';
import { abridged, type InputLog } from '../input-log';
import { usualPlacing } from '../seat';
import type { AssistedPlacing } from '../tower-script';
import type { MatchState } from './match-state';
import type { SeatRisks } from './seat-risk';
import { seedFor } from './seeds';
import type { TowerMoment } from './tower-action';

/** An assisted person's choice, or a bot's. With neither, the hand follows its habit. */
export function placingOf<G extends GameTypes>(
  game: Game<G>,
  { setup, settings, movesMade }: TowerMoment,
  position: MatchState<G>,
  seat: Seat,
  risks: SeatRisks,
): Placing | undefined {
  const { rules } = game;
  const { player, style } = setup.seats[seat]!;
  if (player === 'human') return position.placing;
  const placer = game.placer?.(player, style);
  if (!placer) return usualPlacing(player);
  const stacking = {
    view: rules.view(position.state, seat),
    seen: position.events.map((event) => rules.viewEvent(event, seat)),
    get towerRisk() {
      return risks.towerRisk(position, seat);
    },
    faces: allowedFaces(settings),
    handingOn: (placing: Placing) => risks.handingOn(position, seat, placing, settings),
  };
  return placer(stacking, createRandom(seedFor('bot', setup, movesMade))) ?? usualPlacing(player);
}

export function releaseOf(
  settings: TowerSettings,
  tower: readonly Pose[],
  release: Release,
): PlayedRelease {
  const [usual, steady] = [0, 1].map(
    (mending) =>
      ordersFor(settings, tower, { hand: profileOf('regular'), placing: { mending } }).aim!,
  );
  return { ...release, toSteady: { x: steady!.x - usual!.x, z: steady!.z - usual!.z } };
}

/** What a person did with a block: the controls that they worked, or what they told their helper. */
export interface Rerun {
  readonly inputs?: InputLog;
  readonly placing?: AssistedPlacing;
}

/** For the move of a collapse. `null` if the game's seeds are enough to run it again. */
export function rerunOf(inputs: InputLog, placing: AssistedPlacing | undefined): Rerun | null {
  if (inputs.length > 0) return { inputs: abridged(inputs) };
  return placing ? { placing } : null;
}
