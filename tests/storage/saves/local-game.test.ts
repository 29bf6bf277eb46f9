import { beforeEach, expect, test } from 'vitest';
import { playOut } from '../../../src/match/engine/play-out';
import { hostLocally } from '../../../src/storage/saves/local-game';
import { openMatch } from '../../../src/storage/saves/open-match';
import { readSave } from '../../../src/storage/saves/saved-games';
import { emptyBrowser } from '../browser';

beforeEach(async () => void (await emptyBrowser()));

test('a branch of a finished game is a save of its own, which never counts as a result', async () => {
  const query = '?game=reactor-99&seats=random,random&seed=7';
  const original = await openMatch({ from: 'link', query });
  await playOut(original.match);
  await original.save.write(original.match);
  const stored = await readSave(original.save.id);

  const game = hostLocally(original.match, original.save);
  const earlier = game.replay().recordAt(5);
  const { save } = await openMatch({ from: 'file', save: game.branchFile(earlier) });
  const branch = await openMatch({ from: 'save', id: save.id });
  expect(branch.match.store.getState()).toMatchObject(earlier);
  await playOut(branch.match);
  await branch.save.write(branch.match);
  expect(branch.save.endedHere(branch.match)).toBe(false);
  expect(await readSave(original.save.id)).toEqual(stored);

  const rematch = await openMatch({ from: 'rematch', setup: branch.match.setup });
  expect(rematch.match.setup).not.toHaveProperty('branchedAt');
});
