import {
  FEWEST_RELEASES,
  fitSkill,
  ReleaseRecorder,
  type Release,
} from '../../../../hands/fit-hand';
import { createSandbox, type Sandbox } from '../../../../lab/jobs/sandbox';
import type { Shape } from '../../../../physics/block';
import { ORIGIN } from '../../../../physics/plane';
import { NO_HANDICAP, settingsFor } from '../../../../physics/preset';
import { PRESETS } from '../../../../physics/presets';
import { BLOCKS_IN_BOX } from '../../../../physics/units';
import { labWork } from '../../../../storage/lab-work';

export const PRACTICE_TOWERS = 3;

/** Towers that a person stacks while their releases are recorded. */
export interface Practice {
  readonly shape: Shape;
  readonly sandbox: Sandbox;
  /** It grows in place. */
  readonly releases: readonly Release[];
}

/** Always on `standard`, whose sway is wide enough to be worth timing. */
export function startPractice(shape: Shape, onEnough: (practice: Practice) => void): Practice {
  const settings = settingsFor(PRESETS.standard, shape)!;
  const sandbox = createSandbox({ settings, hand: 'regular', handicap: NO_HANDICAP, seed: 1 });
  const recorder = new ReleaseRecorder();
  const { releases } = recorder;

  function newTower(): void {
    const towers = sandbox.store.getState().heights.length;
    if (towers >= PRACTICE_TOWERS && releases.length >= FEWEST_RELEASES) onEnough(practice);
    else sandbox.newTower();
  }

  const tick: Sandbox['tick'] = (controls) => {
    const { motion } = sandbox.store.getState();
    if (!motion) return;
    recorder.observe(motion);
    sandbox.tick(controls);
    if (sandbox.store.getState().tower.length === BLOCKS_IN_BOX) newTower();
  };

  const practice = { shape, releases, sandbox: { ...sandbox, newTower, tick } };
  sandbox.handTo('person');
  return practice;
}

/** Fits a simulated hand to the practice, and keeps it in place of the last one. */
export function measureHand({ shape, releases }: Practice): void {
  // A practice shows no steadiest spot to aim for.
  const played = releases.map((release) => ({ ...release, toSteady: ORIGIN }));
  const hand = { shape, blocks: releases.length, skill: fitSkill(releases), releases: played };
  labWork.setState({ hand: { ...hand, measuredAt: Date.now() } });
}
