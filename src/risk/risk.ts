// The chance that blocks bring a tower down. The same blocks are imagined many times over, with the
// landings that are typical of each hand, and a small network judges each landing from the statics.
// `npm run train:risk` fits it to the real physics, and writes fall-network.json.

import type { HandProfile } from '../hands/profile';
import type { Pose } from '../physics/block';
import type { TowerSettings } from '../physics/preset';
import { BLOCKS_IN_BOX } from '../physics/units';
import { createRandom, shuffled } from '../rules/core/random';
import { Column } from './column';
import { FEATURE_COUNT } from './fall-features';
import NETWORK from './fall-network.json' with { type: 'json' };
import { land, stanceFor, type PlannedBlock } from './imagined-block';
import {
  landingOf,
  TYPICAL_LANDINGS,
  typicalLandings,
  type Landing,
  type LandingSeeds,
} from './landing';
import { judgeBy } from './network';

const features = new Float64Array(FEATURE_COUNT);
const fallChance = judgeBy(NETWORK);

/** For each hand, its landings in another order for each block of a run. */
const dealt = new WeakMap<HandProfile, Map<string, readonly Landing[]>>();

function landingsOf(
  settings: TowerSettings,
  hand: HandProfile,
  samples: number,
  index: number,
): readonly Landing[] {
  const known = dealt.get(hand) ?? dealt.set(hand, new Map()).get(hand)!;
  const key = `${settings.timeLimit} ${samples} ${index}`;
  let landings = known.get(key);
  landings ??=
    index === 0
      ? typicalLandings(settings, hand).slice(0, samples)
      : shuffled(createRandom(index), landingsOf(settings, hand, samples, 0));
  known.set(key, landings);
  return landings;
}

/** A tower that is this unlikely to be standing is not followed any further. */
const AS_GOOD_AS_FALLEN = 0.02;

/**
 * For each of these blocks in turn: the chance that it fells the tower, if those before it stood.
 * `ROUGH_LANDINGS` as the `samples` takes a quarter of the time.
 */
export function blockRisks(
  settings: TowerSettings,
  tower: readonly Pose[],
  planned: readonly PlannedBlock[],
  samples = TYPICAL_LANDINGS,
): number[] {
  const [start, column] = [new Column(settings, tower), new Column(settings, [])];
  const blocks = planned.map((block, index) => ({
    hand: block.hand,
    placing: block.placing,
    settings: block.settings ?? settings,
    stance: stanceFor(block.settings ?? settings, block),
    landings: landingsOf(block.settings ?? settings, block.hand, samples, index),
    tries: 0,
    falls: 0,
  }));
  for (let sample = 0; sample < samples; sample++) {
    column.copy(start);
    let standing = 1;
    for (let index = 0; index < blocks.length && standing > AS_GOOD_AS_FALLEN; index++) {
      const block = blocks[index]!;
      // As in the games, the top half comes off once every block is used.
      if (column.height === BLOCKS_IN_BOX) column.cutTo(BLOCKS_IN_BOX / 2);
      land(column, block.settings, block, block.landings[sample]!, features);
      const falls = standing * fallChance(features);
      block.tries += standing;
      block.falls += falls;
      standing -= falls;
    }
  }
  return blocks.map(({ tries, falls }) => (tries > 0 ? falls / tries : 1));
}

/** One of the imagined blocks, with the errors of these seeds: its risk, and the tower if it stands. */
export function imagineBlock(
  settings: TowerSettings,
  tower: readonly Pose[],
  block: PlannedBlock,
  seeds: LandingSeeds,
): { risk: number; blocks: Pose[] } {
  const column = new Column(settings, tower);
  const landing = landingOf(settings, block.hand, seeds);
  land(column, settings, { ...block, stance: stanceFor(settings, block) }, landing, features);
  return { risk: fallChance(features), blocks: column.poses };
}
