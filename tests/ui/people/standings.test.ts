import { beforeEach, describe, expect, test, vi } from 'vitest';
import { LARGEST_HEAD_START } from '../../../src/rules/carbon/terms';
import { personCalled, setHelp } from '../../../src/storage/people/people';
import { NO_HELP } from '../../../src/storage/people/person';
import { fairerHelp } from '../../../src/ui/people/fairer-help';
import { rivalriesOf } from '../../../src/ui/people/standings';
import { emptyBrowser } from '../../storage/browser';
import { everyone, fell, finish, games, standings, stood } from '../../storage/people/family';

beforeEach(async () => {
  await emptyBrowser();
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
});

async function rivalries() {
  const all = rivalriesOf(everyone(), await games());
  return all.map((sides) => sides.map(({ person, ahead }) => `${person.name} ${ahead}`).join(', '));
}

test('to finish ahead is to beat someone: a tie-break counts, and an equal score does not', async () => {
  await finish(['Ada', 'Bo', 'Cy']);
  await finish(['Ada', 'Bo', 'Cy'], { winners: [2], scores: [5, 5, 5] });
  expect(await rivalries()).toEqual(['Ada 1, Cy 1', 'Bo 1, Cy 1', 'Ada 1, Bo 0']);
});

test('winning together beats nobody, and neither does playing alone', async () => {
  await finish(['Ada', 'Bo'], { winners: [0, 1], scores: [9, 9] });
  await finish(['Ada'], { moves: [stood(0, 12)] });
  expect(await rivalries()).toEqual([]);
  expect((await standings()).Ada).toMatchObject({ wins: 0, games: 1, titles: ['tallest'] });
});

test('each title goes to the highest figure, a tie shares it, and a bump is nobody’s collapse', async () => {
  const bump = { ...fell(0), type: 'bump' };
  const moves = [stood(0, 9), stood(1, 9), fell(1), bump, ...Array(20).fill(stood(2, 3))];
  await finish(['Ada', 'Bo', 'Cy'], { moves });
  expect(await standings()).toMatchObject({
    Ada: { titles: ['champion', 'tallest'], tallest: 9, collapses: 0 },
    Bo: { titles: ['tallest', 'collapses'] },
    Cy: { titles: ['steadiest'] },
  });
});

describe('fairer help', () => {
  async function offerAfter(count, who, options = {}) {
    for (let game = 0; game < count; game++) await finish(who, options);
    const offer = fairerHelp(everyone(), await games());
    return offer && { to: offer.person.name, ...offer.change };
  }
  const clumsy = { moves: [fell(1)] };

  test('is offered after three defeats in a row, and not again until three more', async () => {
    await finish(['Bo', 'Ada']);
    expect(await offerAfter(2, ['Ada', 'Bo'], clumsy)).toBeNull();
    expect(await offerAfter(1, ['Ada', 'Bo'], clumsy)).toEqual({ to: 'Bo', handicap: 'light' });
    setHelp(personCalled('Bo').id, { handicap: 'light' });
    expect(await offerAfter(2, ['Ada', 'Bo'], clumsy)).toBeNull();
    expect(await offerAfter(1, ['Ada', 'Bo'], clumsy)).toEqual({ to: 'Bo', handicap: 'fair' });
    setHelp(personCalled('Bo').id, {});
    expect(await offerAfter(0)).toBeNull();
  });

  test('goes first to whoever is furthest behind', async () => {
    expect(await offerAfter(3, ['Ada', 'Bo', 'Cy'])).toMatchObject({ to: 'Cy' });
  });

  test('is a head start for one who toppled no more, in a game that has cards', async () => {
    expect(await offerAfter(3, ['Ada', 'Bo'])).toEqual({ to: 'Bo', headStart: 1 });
    const { change } = fairerHelp(everyone(), await games(), 'last-one-standing');
    expect(change).toEqual({ handicap: 'light' });
    setHelp(personCalled('Bo').id, { headStart: LARGEST_HEAD_START });
    expect(await offerAfter(3, ['Ada', 'Bo'])).toEqual({ to: 'Bo', handicap: 'light' });
  });

  test('takes a step of help from a leader who has some, but never an assisted seat', async () => {
    const { id } = personCalled('Ada', { ...NO_HELP, handicap: 'strong' });
    expect(await offerAfter(3, ['Ada', 'Bo'], clumsy)).toEqual({ to: 'Ada', handicap: 'fair' });
    setHelp(id, { handicap: 'none', hand: 'novice' });
    expect(await offerAfter(3, ['Ada', 'Bo'], clumsy)).toEqual({ to: 'Bo', handicap: 'light' });
  });

  test('is not offered for games in which help plays no part', async () => {
    expect(await offerAfter(3, ['Ada', 'Bo'], { game: 'reactor-99' })).toBeNull();
  });
});
