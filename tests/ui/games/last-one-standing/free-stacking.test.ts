import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { PRESETS } from '../../../../src/physics/presets';
import { openMatch } from '../../../../src/storage/saves/open-match';
import { listSaves } from '../../../../src/storage/saves/saved-games';
import {
  keyOf,
  towerOf,
  watchHeight,
} from '../../../../src/ui/games/last-one-standing/free-stacking/bests';
import { resultOf } from '../../../../src/ui/solo/record/result-of';
import { screenOf } from '../../../match/clients';
import { stack } from '../../../match/matches';

const open = (query) => openMatch({ from: 'stack', query });
const [MIDDLE, PAST_THE_EDGE] = [0, 1.2].map((x) => ({ x, z: 0 }));

/** With a seed of its own, where the link leaves it to chance. */
async function gentleTower() {
  const query = 'game=last-one-standing&seats=human&preset=gentle&seed=1';
  return openMatch({ from: 'link', query });
}

test('the link chooses the shape and the preset, whose best has its released key', async () => {
  const tower = towerOf((await open('?stack&shape=cube&preset=harder')).match.setup);
  expect(tower).toEqual({ shape: 'cube', preset: PRESETS.harder });
  expect(keyOf(tower)).toBe('cube harder');
});

test('a preset that is not for the shape gives way to the standard one', async () => {
  const { match } = await open('?stack&shape=cube&preset=all-upright');
  expect(match.setup.preset).toEqual(PRESETS.standard);
});

test('the link carries on with the tower unless it names another, and all share one save', async () => {
  const { match, save } = await gentleTower();
  stack(match, MIDDLE);
  await save.write(match);
  const heightAt = async (query) => (await open(query)).match.store.getState().tower.length;
  expect(await heightAt('?stack')).toBe(4);
  expect(await heightAt('?stack&preset=gentle')).toBe(4);
  expect(await heightAt('?stack&preset=easier')).toBe(3);
  expect(await listSaves()).toHaveLength(1);
});

test('a block that stands counts towards the best: not the starting blocks, nor one with help', async () => {
  const { match } = await gentleTower();
  const screen = screenOf(match);
  const heights = [];
  watchHeight(screen, (height) => heights.push(height));
  stack(match, MIDDLE);
  stack(match, PAST_THE_EDGE);
  match.clearWreck();
  screen.noteHint(0);
  expect(stack(match, MIDDLE).tower).toHaveLength(4);
  expect(heights).toEqual([4]);
});

test('it is no win or loss in the record', async () => {
  const { match } = await gentleTower();
  const screen = screenOf(match);
  while (!stack(match, PAST_THE_EDGE).result) match.clearWreck();
  expect(resultOf('id', screen.told())).toBeNull();
});
