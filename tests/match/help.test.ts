import { expect, test } from 'vitest';
import { checkSave, saveOf } from '../../src/files/save';
import { HANDICAPS } from '../../src/hands/handicaps';
import { finishTowerAction } from '../../src/match/engine/play-out';
import { holdingABlock, reloaded, stack } from './matches';

const PAST_THE_EDGE = { x: 1.1, z: 0 };
const blockOf = (match) => match.store.getState().towerAction;

test('help takes over a block that has touched nothing, gives it back, and is saved', async () => {
  const match = holdingABlock();
  const { seat } = blockOf(match);
  const ownRisk = match.towerRisk(seat);
  match.tick();
  match.setHelp(seat, { hand: 'novice' });
  expect(blockOf(match).wantsPlacing).toBe(true);
  expect(match.towerRisk(seat)).not.toEqual(ownRisk);

  const help = { hand: null, handicap: HANDICAPS.strong };
  match.setHelp(seat, help);
  expect(blockOf(match)).toMatchObject({ hand: null, wantsPlacing: false });
  const { setup } = await checkSave(JSON.parse(JSON.stringify(saveOf(match))));
  expect(setup.seats[seat]).toMatchObject(help);
});

test('help cannot catch a block that is falling, before a reload or after it', () => {
  const match = holdingABlock();
  const { seat } = stack(match, PAST_THE_EDGE, (motion) => !motion.held).towerAction;
  for (const each of [reloaded(match), match]) {
    each.setHelp(seat, { hand: 'expert' });
    expect(each.setup.seats[seat].hand).toBeNull();
    finishTowerAction(each);
    expect(each.store.getState().moves.at(-1).outcome).toBe('collapsed');
  }
});

test('a simulated hand finishes its block just as it would have, before a reload or after it', () => {
  const match = holdingABlock();
  const { seat } = blockOf(match);
  match.setHelp(seat, { hand: 'novice' });
  match.choosePlacing({ face: 'upright' });
  match.tick();
  const [unchanged, reopened] = [reloaded(match), reloaded(match)];
  finishTowerAction(unchanged);
  for (const each of [match, reopened]) {
    each.setHelp(seat, { hand: null });
    expect(each.store.getState().moves).toEqual(unchanged.store.getState().moves);
    expect(each.setup.seats[seat].hand).toBeNull();
  }
});
