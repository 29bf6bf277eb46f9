import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../../src/games/catalogue';
import { answerHint, hintRequest } from '../../../src/match/hint';
import { createMatch } from '../../../src/match/match';
import { playNext } from '../../../src/match/play-out';
import { first } from '../../../src/ui/translations/zh-TW/first';
import { second } from '../../../src/ui/translations/zh-TW/second';
import { translateInto } from '../../../src/translation/translated';

const language = { ...first, ...second };
translateInto(language);
const { stackByOdds } = await import('../../../src/match/by-odds');
const { setupOf } = await import('../../match/matches');
const { nameSeats } = await import('../../../src/ui/parts/seats');

const PLAYERS = ['random', 'novice', 'regular', 'random'];
const SEEDS = [1, 2, 3];
const HINT_EVERY = 25;

/** Latin letters, as in "undefined" and "[object Object]" too, or a half-width stop. */
const isForeign = (line) => !/\p{Script=Han}/u.test(line) || /[A-Za-z,.:;!?()]/.test(line);

function towerGame(words) {
  return {
    event: (event, seats) => language.carbonLog(event, seats, words),
    refusal: (refusal, seats) => language.refusal(refusal, seats, words),
    hint: (hint, seats, view) => language.hint.given(hint, { view, seats, words }),
  };
}

const WORDING = {
  'power-failure': towerGame(language.powerFailureWords),
  'power-on': towerGame(language.powerOnWords),
  'reactor-99': {
    event: language.reactor.log,
    refusal: language.reactor.refusal,
    hint: (hint, _seats, view) => language.reactor.hint.given(hint, view.hand),
  },
  'power-play': {
    event: language.playLog,
    refusal: ({ reason }) => language.play.refusals[reason],
    hint: ({ reason }) =>
      language.play.hint.given(
        reason.why,
        reason.location && language.playCards.name(reason.location),
      ),
  },
};

/** What the games say. Moves that were once legal are tried again later, to be refused. */
async function playInChinese(game) {
  const wording = WORDING[game];
  const said = { events: new Map(), refusals: new Map(), hints: new Map() };
  for (const seed of SEEDS) {
    const setup = { ...setupOf({ players: PLAYERS, seed }), game };
    const match = createMatch(await CATALOGUE[game].load(), setup, undefined, stackByOdds);
    const seats = nameSeats(setup.seats);
    const onceLegal = new Map();
    for (let step = 0; !match.store.getState().result; step++) {
      const seat = match.store.getState().pending[0].by;
      if (seat !== 'tower') {
        const view = match.view(seat);
        for (const move of match.rules.moves(view)) {
          onceLegal.set(JSON.stringify({ ...move, seat: null }), move);
        }
        for (const move of onceLegal.values()) {
          const refusal = match.rules.refusal(view, { ...move, seat });
          if (refusal) said.refusals.set(wording.refusal(refusal, seats), refusal.reason);
        }
        if (step % HINT_EVERY === 0) {
          const hint = await answerHint(hintRequest(match, seat));
          said.hints.set(wording.hint(hint, seats, view), hint.reason.why);
        }
      }
      await playNext(match);
    }
    for (const event of match.log(0)) said.events.set(wording.event(event, seats), event.type);
  }
  said.events.delete(null);
  return said;
}

test.each([
  ['power-failure', { events: 18, refusals: 10, hints: 4 }],
  ['power-on', { events: 18, refusals: 10, hints: 4 }],
  ['reactor-99', { events: 7, refusals: 5, hints: 2 }],
  ['power-play', { events: 24, refusals: 10, hints: 4 }],
])('the events, refusals and hints of %s are all Chinese', async (game, leastKinds) => {
  for (const [sort, lines] of Object.entries(await playInChinese(game))) {
    expect([...lines.keys()].filter(isForeign), sort).toEqual([]);
    expect(new Set(lines.values()).size, sort).toBeGreaterThanOrEqual(leastKinds[sort]);
  }
});

describe.each([
  ['power-failure', language.powerFailureWords],
  ['power-on', language.powerOnWords],
])('the cards of %s', (game, words) => {
  test('are all Chinese, and no two cities share a name', async () => {
    const loaded = await CATALOGUE[game].load();
    const { actions, cities } = loaded.cards.builtIn;
    const { terms } = createMatch(loaded, { ...setupOf(), game }).view(0);
    const lines = [
      ...actions.map((card) => language.card.describe(card, terms, words)),
      ...cities.map((city) => language.card.describeCity(city)),
    ];
    expect(lines.filter(isForeign)).toEqual([]);
    expect(new Set(cities.map(language.card.cityName)).size).toBe(cities.length);
  });
});

test('names that people typed stay as typed', () => {
  expect(language.card.cityName({ name: 'constructor' })).toBe('constructor');
  const seats = nameSeats([
    { player: 'human', name: 'Ada' },
    { player: 'expert', name: '' },
  ]);
  expect(seats.map(({ name }) => name)).toEqual(['Ada', '瓦特']);
});

test('every catalogue is exported in Chinese', async () => {
  const loaders = import.meta.glob(['../../../src/ui/text/*.ts', '!**/grammar.ts']);
  const modules = await Promise.all(Object.values(loaders).map((load) => load()));
  const { faults } = await import('../../../src/files/faults');
  const catalogues = [...modules, { faults }].flatMap((module) => Object.entries(module));
  const chinese = Object.values(language);
  expect(catalogues.filter(([, one]) => !chinese.includes(one)).map(([name]) => name)).toEqual([]);
  expect(catalogues).toHaveLength(chinese.length);
});
