import { expect, test } from 'vitest';
import { checkSave, saveOf } from '../../../src/files/save';
import { finishTowerAction } from '../../../src/match/engine/play-out';
import { retrace, rewound } from '../../../src/match/engine/record';
import { fallAgain } from '../../../src/match/host/fall-again';
import { TowerCopy } from '../../../src/match/tower-copy';
import { PRESETS } from '../../../src/physics/presets';
import { startingTower } from '../../../src/physics/starting-tower';
import { tippedTower } from '../../../src/physics/tipped-tower';
import { TowerWorld } from '../../../src/physics/tower-world';
import { holdingABlock, matchOf, playUntil } from '../matches';

/** The fall of the match's last move, as a client shows it from the save's text. */
async function watchAgain(match, edit = (move) => move) {
  const { record } = await checkSave(JSON.parse(JSON.stringify(saveOf(match))));
  const { steps } = retrace(match.rules, record, match.setup.seed);
  const before = rewound(record, steps, record.moves.length - 1);
  const fall = fallAgain(match, before, edit(record.moves.at(-1)));
  if (!fall) return null;
  const action = { ...fall, id: 0, drives: true, fallen: true, inputs: [] };
  const copy = new TowerCopy(action);
  const { motion } = copy.follow(action);
  const beganBeforeTheFall = !motion.verdict;
  while (!motion.verdict) copy.tick();
  return { script: fall.script.type, motion, beganBeforeTheFall };
}

/** A person waits, wanders about for two seconds, and sets the block down too far out. */
function toppledByHand() {
  const match = holdingABlock();
  const { motion } = match.store.getState().towerAction;
  for (let tick = 0; tick < 20; tick++) match.tick();
  for (let tick = 0; !motion.verdict; tick++) {
    const grip = tick < 120 ? 'hover' : motion.held?.gap > 0 ? 'lower' : 'release';
    match.tick({ aim: { x: Math.min(tick, 115) / 170, z: 0 }, yaw: 0, face: 'flat', grip });
  }
  return { match, motion };
}

test('a bot’s block falls again exactly as it fell', async () => {
  const match = matchOf({ players: ['novice', 'novice'], preset: PRESETS.harder });
  let motion;
  while (motion?.verdict.outcome !== 'collapsed') {
    finishTowerAction(match);
    ({ motion } = (await playUntil(match, (now) => now.towerAction)).towerAction);
    while (!motion.verdict) match.tick();
  }
  const again = await watchAgain(match);
  expect(again).toMatchObject({ script: 'block', beganBeforeTheFall: true });
  expect(again.motion.poses).toEqual(motion.poses);
});

test('a person’s block falls again from the last of their controls', async () => {
  const { match, motion } = toppledByHand();
  expect(match.store.getState().moves.at(-1).rerun.inputs.length).toBeLessThan(20);
  const again = await watchAgain(match);
  expect(again).toMatchObject({ script: 'block', beganBeforeTheFall: true });
  const [now, then] = [again.motion, motion].map(({ poses }) => poses.at(-1));
  for (const axis of [0, 1, 2]) expect(now[axis]).toBeCloseTo(then[axis], 1);
});

test('without those controls the tower is tipped over, and without a sound reason it is left', async () => {
  const { match, motion } = toppledByHand();
  const again = await watchAgain(match, (move) => ({ ...move, rerun: undefined }));
  expect([again.script, again.motion.verdict]).toEqual(['wreck', motion.verdict]);
  for (const why of [null, { ...motion.verdict.why, joint: 99 }]) {
    expect(await watchAgain(match, (move) => ({ ...move, why }))).toBeNull();
  }
});

test.each([0, 3, 6])('a tower that is tipped at joint %i falls from there up', (joint) => {
  const settings = { ...matchOf().towerSettings, start: Array(6).fill('flat') };
  const tower = startingTower(settings);
  const world = new TowerWorld(settings, tippedTower(settings, tower, { joint, height: 7 }));
  expect(world.poses.slice(0, joint)).toEqual(tower.slice(0, joint));
  for (let tick = 0; tick < 150; tick++) world.tick();
  expect(world.poses.at(-1)[1]).toBeLessThan(tower[2][1]);
});
