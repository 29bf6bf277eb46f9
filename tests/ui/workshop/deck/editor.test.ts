import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { makeDeckCode } from '../../../../src/files/deck-link';
import { gatherBackup } from '../../../../src/storage/backup/gather';
import { restoreBackup } from '../../../../src/storage/backup/restore';
import { replaceItem } from '../../../../src/storage/browser-storage';
import { deckDrafts } from '../../../../src/storage/deck-drafts';
import { ownFilesOf } from '../../../../src/storage/own-files';
import { readAddress } from '../../../../src/ui/workshop/deck/address';
import { deckBrought, listDecks, newDeck } from '../../../../src/ui/workshop/deck/decks';
import { readBacks, readFigure } from '../../../../src/ui/workshop/deck/draft';
import { createEditor } from '../../../../src/ui/workshop/deck/editor';
import {
  withAction,
  withCity,
  withDuplicate,
  withEffect,
  withFigure,
  withNewPile,
  without,
} from '../../../../src/ui/workshop/deck/edits';
import { actionPreview, termsPreview } from '../../../../src/ui/workshop/deck/preview';
import { checkDeck } from '../../../decks';
import { emptyBrowser, refuse } from '../../../storage/browser';

beforeEach(async () => {
  await emptyBrowser();
  deckDrafts.setState({ drafts: [] });
});

function opened(deck) {
  const editor = createEditor(deck);
  const now = () => editor.store.getState();
  const change = (edit, ...rest) => editor.edit(edit(now().draft, ...rest));
  const rename = (name) => editor.edit({ ...now().draft, name }, 'name');
  return { ...editor, now, change, rename };
}

const begin = async () => opened(await newDeck('power-on'));
const names = async () => (await listDecks()).map(({ draft }) => draft.name).toSorted();
const faultPaths = ({ now }) => now().faults.map(({ path }) => path.join('.'));

test('backs and figures are read as people type them', () => {
  for (const typed of ['0112', '0, 1 1;2', '０１１２'])
    expect(readBacks(typed)).toEqual([0, 1, 1, 2]);
  expect(['07', '１２', '', '1.', '-1'].map(readFigure)).toEqual([7, 12, '', '1.', '-1']);
});

test('what is typed into one field is undone at once, and undo shows the card that it changes', async () => {
  const { now, edit, pick, undo, redo } = await begin();
  const first = now().draft;
  for (const name of ['A', 'Ab', 'Abc']) edit(withCity(now().draft, 3, { name }), 'city');
  const typed = now().draft;
  edit(without(typed, { list: 'actions', index: 2 }));
  pick({ list: 'actions', index: 0 });

  undo();
  expect(now()).toMatchObject({ draft: typed, picked: { list: 'actions', index: 2 } });
  undo();
  expect(now()).toMatchObject({ draft: first, picked: { list: 'cities', index: 3 }, past: [] });
  expect(await listDecks()).toEqual([]);
  redo();
  expect(now().draft).toEqual(typed);
  edit({ ...typed, name: 'Another way' });
  expect(now().future).toEqual([]);
});

test('a half-typed draft is kept as it is, with a fault at each field and a card to draw', async () => {
  const editor = await begin();
  editor.change(withCity, 1, { name: '', demand: '' });
  editor.change(withFigure, 0, 'blocks', 9999);
  editor.change(withAction, 2, { backs: readBacks('03') });
  editor.change(withEffect, 9, 'draw', 'x');
  const { id, draft, format } = editor.now();

  await deckDrafts.persist.rehydrate();
  const again = opened((await readAddress(`?own=${id}`, '')).deck);
  expect(again.now().draft).toEqual(draft);
  expect(faultPaths(again)).toEqual([
    'actions.0.blocks',
    'actions.2.backs.1',
    'actions.9.effects.draw',
    'cities.1.name',
    'cities.1.demand',
  ]);
  expect(termsPreview(draft, format.builtIn.terms).plants.coal.blocks).toBe(8);
  expect(actionPreview(draft.actions[9]).effects).toEqual([{ kind: 'draw', amount: 1 }]);
});

test('all the piles of one plant keep the same figures', async () => {
  const editor = await begin();
  editor.change(withFigure, 0, 'energy', 7);
  editor.change(withNewPile, { card: 'coal-plant' });
  editor.change(withDuplicate, { list: 'actions', index: 0 });
  editor.change(withFigure, 1, 'blocks', 2);
  for (const index of [1, 0]) editor.change(without, { list: 'actions', index });
  const { terms } = await checkDeck(editor.now().draft);
  expect(terms.plants.coal).toMatchObject({ energy: 7, blocks: 2 });
});

test('a saved deck changes only when it is saved again', async () => {
  const editor = await begin();
  const own = async () => (await ownFilesOf('power-on').list()).map(({ content }) => content.name);
  editor.rename('Ours');
  await editor.save();
  expect(deckDrafts.getState().drafts).toEqual([]);
  editor.rename('Ours, changed');
  expect([editor.now().standing, await own()]).toEqual(['changed', ['Ours']]);
  await editor.save();
  expect([editor.now().standing, await own()]).toEqual(['saved', ['Ours, changed']]);
});

test('a file and a link open beside a draft, and a second time add nothing', async () => {
  const editor = await begin();
  editor.rename('Mine');
  const released = JSON.parse(readFileSync('tests/fixtures/deck-v1.json'));
  const link = `#deck=${await makeDeckCode({ ...editor.now().draft, name: 'Linked' })}`;
  for (let time = 0; time < 2; time++) {
    opened(await deckBrought({ ...released, name: 'Imported' }));
    opened((await readAddress('', link)).deck);
  }
  expect(await names()).toEqual(['Imported', 'Linked', 'Mine']);

  const { notice } = await readAddress('', link.slice(0, -9));
  expect(notice).toEqual({ problem: true, message: expect.stringContaining('cut off') });
  expect(await names()).toHaveLength(3);
});

test('a file opens with the faults that can be mended here, and is refused for any other', async () => {
  const { draft } = await newDeck('power-failure');
  const mendable = opened(await deckBrought(withCity(draft, 0, { stars: 0 })));
  expect(faultPaths(mendable)).toEqual(['cities.0.stars']);
  await expect(deckBrought(withCity(draft, 0, { star: 3 }))).rejects.toThrow('unknown key "star"');
  await expect(deckBrought(withAction(draft, 0, { markedBacks: [1] }))).rejects.toThrow('marks');
});

test('a backup brings saved decks and drafts, and costs no later draft', async () => {
  const editor = await begin();
  editor.rename('Saved');
  await editor.save();
  editor.rename('Earlier');
  const { backup } = await gatherBackup(new Date());
  editor.rename('Later');
  for (let time = 0; time < 2; time++) await restoreBackup(backup);
  expect(await names()).toEqual(['Earlier', 'Later']);

  await emptyBrowser();
  await restoreBackup(backup);
  expect(await listDecks()).toMatchObject([
    { draft: { name: 'Earlier' }, saved: { draft: { name: 'Saved' } } },
  ]);
});

test('a change in another tab is taken over, and can be undone', async () => {
  const editor = await begin();
  const stop = editor.followOtherTabs();
  editor.rename('Here');
  const { id, draft } = editor.now();
  replaceItem('deck-drafts', { drafts: [{ id, file: { ...draft, name: 'There' }, changedAt: 1 }] });
  stop();
  expect(editor.now().draft.name).toBe('There');
  editor.undo();
  expect(await names()).toEqual(['Here']);
});

test('a draft that storage refuses is said to be at risk, until it is taken', async () => {
  const editor = await begin();
  const full = refuse(localStorage, 'setItem');
  editor.rename('Refused');
  expect(editor.now().atRisk).toBe(true);
  expect(await names()).toEqual(['Refused']);
  full.mockRestore();
  editor.rename('Taken');
  expect(editor.now().atRisk).toBe(false);
});
