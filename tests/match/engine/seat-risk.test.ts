import { expect, test } from 'vitest';
import { checkSave, saveOf } from '../../../src/files/save';
import { learnHand } from '../../../src/hands/learn-hand';
import { simulatedHand } from '../../../src/hands/simulated-hand';
import { SKILLS } from '../../../src/hands/skill';
import { createMatch } from '../../../src/match/engine/match';
import { finishTowerAction } from '../../../src/match/engine/play-out';
import { replayOf } from '../../../src/match/host/replay';
import { NO_HANDICAP } from '../../../src/physics/preset';
import { PRESETS } from '../../../src/physics/presets';
import { readTower } from '../../../src/risk/reading';
import { holdingABlock, matchOf, reloaded } from '../matches';

/** Two people stack so many blocks between them, and work the controls as these hands would. */
function playedBy(levels, blocks) {
  const match = matchOf({ players: ['human', 'human'] });
  for (let block = 0; block < blocks; block++) {
    const { motion, seat } = holdingABlock(match).store.getState().towerAction;
    const hand = simulatedHand(levels[seat], block);
    while (motion.held) match.tick(hand(motion));
    finishTowerAction(match);
  }
  return match;
}

test("each person's hand is learnt from their own blocks, and is kept in the save", async () => {
  const match = playedBy(['novice', 'expert'], 24);
  const [clumsy, deft] = [0, 1].map((seat) => match.handOf(seat).skill);
  for (const error of ['aimError', 'timingError']) {
    expect(clumsy[error], error).toBeGreaterThan(SKILLS.regular[error]);
    expect(deft[error], error).toBeLessThan(clumsy[error]);
  }
  const [clumsyRisk, deftRisk] = [0, 1].map((seat) => match.towerRisk(seat).fresh[6]);
  expect(clumsyRisk).toBeGreaterThan(2 * deftRisk);

  const { record } = await checkSave(JSON.parse(JSON.stringify(saveOf(match))));
  expect(record.moves).toEqual(JSON.parse(JSON.stringify(match.store.getState().moves)));
  expect(reloaded(match).handOf(0)).toEqual(match.handOf(0));
  // Only a finished game has a replay, which begins with nothing learnt.
  match.store.setState({ result: { winners: [0], scores: [0, 0] } });
  expect(replayOf(match).client.store.getState().hands[0].skill).toEqual(SKILLS.regular);
});

test('the hand that a seat brings from earlier games sets its risk from the first block', () => {
  const learnt = [0.1, -0.12, 0.09, -0.11, 0.13, -0.1].map((x) => ({
    offAim: { x, z: -x },
    toSteady: { x: 0, z: 0 },
    offCalm: 0.6,
    late: x,
    hovered: 2,
  }));
  const { game, setup } = matchOf({ players: ['human', 'human'] });
  const seats = setup.seats.with(0, { ...setup.seats[0], learnt });
  const match = createMatch(game, { ...setup, seats });
  expect(match.handOf(0)).toEqual(learnHand(learnt, NO_HANDICAP));
  const [known, stranger] = [0, 1].map((seat) => match.towerRisk(seat).fresh[6]);
  expect(known).toBeGreaterThan(2 * stranger);
});

test('a person who aims at the steady spot is taken for a mender, and not for a poor aim', () => {
  const releases = [0.15, -0.18, 0.12, 0.17, -0.1, 0.18].map((x) => {
    const toSteady = { x, z: x / 2 };
    return { offAim: toSteady, toSteady, offCalm: 0.1, late: 0.02, hovered: 8 };
  });
  const { mending, lingering, skill } = learnHand(releases, NO_HANDICAP);
  expect(mending).toBeGreaterThan(0.8);
  expect(skill.aimError).toBeLessThan(SKILLS.regular.aimError);
  expect(lingering).toBe(4);
});

test("an assisted seat's block goes where it is told, before a reload or after it", () => {
  const match = matchOf({ players: ['human', 'human'], preset: PRESETS.easier });
  const { seat, motion } = holdingABlock(match).store.getState().towerAction;
  const { nasty } = readTower(match.towerSettings, motion.tower);
  match.setHelp(seat, { hand: 'expert' });
  match.choosePlacing({ mending: -1 });
  for (const each of [reloaded(match), match]) {
    finishTowerAction(each);
    const [x, , z] = each.store.getState().tower.at(-1);
    expect(Math.hypot(x - nasty.x, z - nasty.z)).toBeLessThan(0.06);
  }
});
