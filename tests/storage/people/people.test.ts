import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { checkBackup, writeBackup } from '../../../src/files/backup';
import { checkSave, saveOf } from '../../../src/files/save';
import { HANDICAPS } from '../../../src/hands/handicaps';
import { simulatedHand } from '../../../src/hands/simulated-hand';
import { finishTowerAction } from '../../../src/match/engine/play-out';
import { LARGEST_HEAD_START } from '../../../src/rules/carbon/terms';
import { gatherBackup } from '../../../src/storage/backup/gather';
import { restoreBackup } from '../../../src/storage/backup/restore';
import {
  deletePerson,
  editPerson,
  learnFrom,
  mergePeople,
  personCalled,
  setHelp,
} from '../../../src/storage/people/people';
import { NO_HELP } from '../../../src/storage/people/person';
import { hostLocally } from '../../../src/storage/saves/local-game';
import { openMatch } from '../../../src/storage/saves/open-match';
import { holdingABlock } from '../../match/matches';
import { emptyBrowser, moveAndSave, refuse, reopen } from '../browser';
import { everyone, finish, names, RELEASE, standings, stood, tableOf } from './family';

let items;
let now = Date.UTC(2026, 0, 1);
async function anotherBrowser() {
  items = await emptyBrowser();
  vi.spyOn(Date, 'now').mockImplementation(() => (now += 1000));
}
beforeEach(anotherBrowser);

const fixture = (name) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');
const rename = (from, name) => editPerson(personCalled(from).id, { ...personCalled(from), name });
const stack = (name) => learnFrom(personCalled(name).id, [RELEASE]);
const backUp = async () => writeBackup((await gatherBackup(new Date())).backup).text;

async function restore(...files) {
  for (const file of files) await restoreBackup(checkBackup(JSON.parse(file)));
}

describe('a game and its people', () => {
  test('a block adds once to its person’s hand, which their next game begins with', async () => {
    const game = await openMatch({ from: 'table', table: tableOf(['Ada', 'Bo']) });
    const { match } = game;
    hostLocally(match);
    const { motion, seat } = holdingABlock(match).store.getState().towerAction;
    const hand = simulatedHand('novice', 1);
    while (motion.held) match.tick(hand(motion));
    finishTowerAction(match);
    await game.save.write(match);
    hostLocally((await reopen(game)).match);
    await vi.dynamicImportSettled();

    const next = (await openMatch({ from: 'rematch', setup: match.setup })).match;
    expect(next.setup.seats[seat].learnt).toHaveLength(1);
    expect(next.setup.seats[1 - seat].learnt).toBeUndefined();
    expect(next.handOf(seat).skill.aimError).toBeCloseTo(match.handOf(seat).skill.aimError, 3);
  });

  test('only the last 30 blocks are kept', () => {
    const releases = Array.from({ length: 40 }, (_, hovered) => ({ ...RELEASE, hovered }));
    learnFrom(personCalled('Ada').id, releases);
    expect(personCalled('Ada').releases).toEqual(releases.slice(10));
  });

  test('the first result stands, if the game is finished again another way', async () => {
    await finish(['Ada', 'Bo'], { seed: 1 });
    await finish(['Ada', 'Bo'], { seed: 1, winners: [1] });
    expect(await standings()).toMatchObject({ Ada: { wins: 1, games: 1 }, Bo: { wins: 0 } });
  });

  test('guests leave nothing in storage', async () => {
    await finish([null, null], { moves: [stood(0, 2)] });
    expect([[...items], (await gatherBackup(new Date())).backup.standings]).toEqual([[], []]);
  });

  test('no two seats share a colour or a symbol, and the first keeps theirs', () => {
    const { look } = personCalled('Ada');
    editPerson(personCalled('Bo').id, { name: 'Bo', look, help: NO_HELP });
    const looks = tableOf([null, 'Ada', 'Bo']).seats.map((seat) => seat.look);
    expect(looks[1]).toEqual(look);
    expect(new Set(looks.flatMap(Object.values)).size).toBe(6);
  });

  test('a save is the same after its people are renamed, merged and deleted', async () => {
    stack('Ada');
    const game = await openMatch({ from: 'table', table: tableOf(['Ada', 'Bo', 'Cy']) });
    await moveAndSave(game);
    rename('Ada', 'Adaline');
    mergePeople(personCalled('Bo'), personCalled('Adaline'));
    deletePerson(personCalled('Cy').id);
    const { match } = await reopen(game);
    expect(saveOf(match)).toEqual(saveOf(game.match));
    expect(match.handOf(0)).toEqual(game.match.handOf(0));
  });

  test('a rematch has its people as they are today, and those who have gone as guests', async () => {
    const setup = tableOf(['Ada', 'Bo', 'Cy']);
    const { id } = personCalled('Ada');
    rename('Ada', 'Adaline');
    setHelp(id, { handicap: 'fair' });
    mergePeople(personCalled('Bo'), personCalled('Adaline'));
    deletePerson(personCalled('Cy').id);
    const { seats } = (await openMatch({ from: 'rematch', setup })).match.setup;
    expect(seats.map(({ name, person }) => [name, person])).toEqual([
      ['Adaline', id],
      ['Bo', undefined],
      ['Cy', undefined],
    ]);
    expect(seats[0].handicap).toEqual(HANDICAPS.fair);
  });

  test('a head start goes with its person into the games that offer one', () => {
    personCalled('Bo', { ...NO_HELP, headStart: LARGEST_HEAD_START });
    expect(tableOf(['Ada', 'Bo']).choices).toEqual({ headStart: [0, LARGEST_HEAD_START] });
    expect(tableOf(['Ada', 'Bo'], 'last-one-standing').choices).toEqual({});
  });

  test('a save with people opens on a device that does not know them', async () => {
    const { setup, replays } = await checkSave(JSON.parse(fixture('save-with-people-v1')));
    expect(replays).toBe(true);
    expect(setup.seats[0]).toMatchObject({ look: { colour: 'coral' }, learnt: [RELEASE] });
  });
});

test('a merged person has the results and the blocks of both, and a game between them once', async () => {
  await finish(['Ada', 'Bo'], { moves: [stood(0, 2)] });
  await finish(['Adda', 'Bo'], { moves: [stood(0, 2)] });
  await finish(['Adda', 'Ada']);
  ['Ada', 'Adda'].forEach(stack);
  mergePeople(personCalled('Adda'), personCalled('Ada'));
  expect(names()).toEqual(['Ada', 'Bo']);
  expect((await standings()).Ada).toMatchObject({ wins: 3, games: 3, blocks: 2 });
  expect(personCalled('Ada').releases).toHaveLength(2);
});

test('a deleted name is in no backup, the others keep their wins, and a namesake starts afresh', async () => {
  await finish(['Ada', 'Bartholomew']);
  deletePerson(personCalled('Bartholomew').id);
  expect(await backUp()).not.toContain('Bartholomew');
  personCalled('Bartholomew');
  expect(await standings()).toMatchObject({ Ada: { wins: 1 }, Bartholomew: { games: 0 } });
});

test('a change that storage refuses says so, and holds for the visit', () => {
  const { id } = personCalled('Ada');
  refuse(localStorage, 'setItem');
  expect(setHelp(id, { handicap: 'fair' })).toBe(false);
  expect(personCalled('Ada').help.handicap).toBe('fair');
});

describe('two backups', () => {
  /** Two devices go on from one backup. `check` is run after restoring theirs in each order. */
  async function inEitherOrder(here, there, check) {
    await finish(['Ada', 'Bo', 'Cy']);
    const shared = await backUp();
    const files = [];
    for (const goOn of [here, there]) {
      await anotherBrowser();
      await restore(shared);
      await goOn();
      files.push(await backUp());
    }
    for (const order of [files, files.toReversed()]) {
      await anotherBrowser();
      await restore(...order, shared, ...order);
      await check();
    }
  }

  test('have every game once, and one that both finished as it first ended', () =>
    inEitherOrder(
      () => finish(['Ada', 'Bo'], { seed: 99 }).then(() => finish(['Bo', 'Cy'])),
      () => finish(['Ada', 'Bo'], { seed: 99, winners: [1] }).then(() => finish(['Cy', 'Ada'])),
      async () =>
        expect(await standings()).toMatchObject({
          Ada: { wins: 2, games: 3 },
          Bo: { wins: 1, games: 3 },
          Cy: { wins: 1, games: 3 },
        }),
    ));

  test('bring back nobody who was deleted, even if they played later elsewhere', () =>
    inEitherOrder(
      () => deletePerson(personCalled('Cy').id),
      () => finish(['Cy', 'Ada']).then(() => stack('Cy')),
      () => expect(names()).toEqual(['Ada', 'Bo']),
    ));

  test('keep a new name from one, and a later hand from the other', () =>
    inEitherOrder(
      () => rename('Ada', 'Adaline'),
      () => stack('Ada'),
      () => expect(everyone()[0]).toMatchObject({ name: 'Adaline', releases: [RELEASE] }),
    ));

  test('keep one of a pair that they merged in opposite ways', () =>
    inEitherOrder(
      () => mergePeople(personCalled('Ada'), personCalled('Bo')),
      () => mergePeople(personCalled('Bo'), personCalled('Ada')),
      async () => {
        expect(names().toSorted()).toEqual(['Bo', 'Cy']);
        expect((await standings()).Bo).toMatchObject({ wins: 1, games: 1 });
      },
    ));
});

describe('a backup from before there were people', () => {
  test('does not bring back a name that has since been changed or deleted', async () => {
    await restore(fixture('backup-v1'));
    rename('Ada', 'Adaline');
    await restore(fixture('backup-v1'));
    expect(names()).toEqual(['Adaline']);
    deletePerson(personCalled('Adaline').id);
    await restore(fixture('backup-v1'));
    expect(names()).toEqual([]);
  });

  test('takes a namesake for the same person, who keeps the help that they have here', async () => {
    const { id } = personCalled('ada', { ...NO_HELP, handicap: 'light' });
    await restore(fixture('backup-v1'));
    expect(everyone()).toMatchObject([{ id, help: { handicap: 'light' } }]);
    deletePerson(id);
    await restore(fixture('backup-v1'));
    expect(names()).toEqual([]);
  });
});

test('a backup of version 2 restores its people and their standings', async () => {
  await restore(fixture('backup-v2'));
  const { Ada, Bo, ...others } = await standings();
  expect([Ada, Bo, others]).toMatchObject([{ wins: 2, tallest: 9 }, { wins: 0, games: 2 }, {}]);
  expect(names()).toEqual(['Ada', 'Bo']);
});
