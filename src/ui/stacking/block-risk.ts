// The risk of a block before it is stacked, and its effect on the tower afterwards.

import type { HandProfile } from '../../hands/profile';
import type { Pose } from '../../physics/block';
import { allowedFaces } from '../../physics/hand';
import { releasePose } from '../../physics/let-go';
import type { TowerSettings } from '../../physics/preset';
import { middleOfTop, weakestJoint } from '../../physics/statics';
import type { Placing } from '../../risk/imagined-block';
import { blockRisks } from '../../risk/risk';
import { faceOf } from '../../risk/stance';

/** Whose hands the coming blocks are in. */
export interface RiskInputs {
  /** Of the block in play, or between blocks of whoever is looking. */
  readonly hand: HandProfile;
  /** The name that goes with that hand, if it is not the reader's. */
  readonly whose?: string | undefined;
  /** Such as "for the coal plant". */
  readonly purpose?: string;
  /** What a simulated hand has been told, or that it is waiting to be. */
  readonly placing?: Placing;
  readonly undecided?: boolean;
  /** The tower is as it was laid out, so nobody's block is judged. */
  readonly untouched?: boolean;
  /** Those of the block after it, if a twist has changed this one's. */
  readonly nextSettings?: TowerSettings;
  /** Who stacks after that block, if someone else does. */
  readonly rival?: { readonly hand: HandProfile; readonly name: string };
}

/** The chance that a block fells the tower, and that the next does if it stands. */
export interface Odds {
  readonly now: number;
  readonly next: number;
}

export function oddsOf(
  settings: TowerSettings,
  tower: readonly Pose[],
  { hand, rival, nextSettings }: RiskInputs,
  placing?: Placing,
): Odds {
  const [now, next] = blockRisks(settings, tower, [
    { hand, placing },
    { hand: rival?.hand ?? hand, settings: nextSettings },
  ]);
  return { now: now!, next: next! };
}

/** What the top block did, against one put dead centre: a taller tower is riskier in any case. */
export interface Effect {
  readonly verdict: 'steadier' | 'same' | 'worse';
  /** The next block's risk or, where that hardly differs, the weakest joint's margin in widths. */
  readonly measure: 'risk' | 'margin';
  readonly actual: number;
  readonly centred: number;
}

/** The least differences that are worth a word. */
const NOTICEABLE = { risk: 0.015, margin: 0.015 };

/** The same tower with its top block in the middle, and lying the usual way up. */
function recentred(settings: TowerSettings, tower: readonly Pose[]): Pose[] {
  const [below, top] = [tower.slice(0, -1), tower.at(-1)!];
  const { x, z } = middleOfTop(settings, below)!;
  const [face, usual] = [faceOf(top), allowedFaces(settings)[0]!];
  const [, y, , ...rotation] = top;
  if (face === usual || settings.shape === 'cube') return [...below, [x, y, z, ...rotation]];
  return [...below, releasePose(settings, below, { x, z, face: usual, yaw: 0, drop: 0, vx: 0 })];
}

/** `null` until somebody has put one block on another. */
export function effectOf(
  settings: TowerSettings,
  tower: readonly Pose[],
  hand: HandProfile,
): Effect | null {
  if (tower.length <= Math.max(1, settings.start.length)) return null;
  const other = recentred(settings, tower);
  const risk = (poses: readonly Pose[]) => blockRisks(settings, poses, [{ hand }])[0]!;
  const risks = { actual: risk(tower), centred: risk(other) };
  if (Math.abs(risks.actual - risks.centred) >= NOTICEABLE.risk) {
    return {
      verdict: risks.actual < risks.centred ? 'steadier' : 'worse',
      measure: 'risk',
      ...risks,
    };
  }
  const margin = (poses: readonly Pose[]) => weakestJoint(settings, poses)!.margin;
  const margins = { actual: margin(tower), centred: margin(other) };
  const gain = margins.actual - margins.centred;
  const verdict = Math.abs(gain) < NOTICEABLE.margin ? 'same' : gain > 0 ? 'steadier' : 'worse';
  return { verdict, measure: 'margin', ...margins };
}
