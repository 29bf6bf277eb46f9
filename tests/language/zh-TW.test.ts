import { describe, expect, test, vi } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue';
import { answerHint, questionFor } from '../../src/match/engine/bot-move';
import { stackByOdds } from '../../src/match/engine/by-odds';
import { createMatch } from '../../src/match/engine/match';
import { playNext } from '../../src/match/engine/play-out';
import { cardText } from '../../src/ui/games/carbon/words/cards';
import { hintText } from '../../src/ui/games/carbon/words/hint';
import { carbonLogText } from '../../src/ui/games/carbon/words/log';
import { refusalText } from '../../src/ui/games/carbon/words/refusals';
import { powerFailureWords } from '../../src/ui/games/power-failure/words/table';
import { powerOnWords } from '../../src/ui/games/power-on/words/table';
import { playCardText } from '../../src/ui/games/power-play/words/cards';
import { playHintText } from '../../src/ui/games/power-play/words/hint';
import { playLogText } from '../../src/ui/games/power-play/words/log';
import { playRefusalText } from '../../src/ui/games/power-play/words/refusals';
import { reactorText } from '../../src/ui/games/reactor-99/words/table';
import { nameSeats } from '../../src/ui/kit/seats';
import { setupOf } from '../match/matches';

vi.mock('../../src/language/page-language', () => ({ LANGUAGE: 'zh-TW' }));

const PLAYERS = ['random', 'novice', 'regular', 'random'];
const SEEDS = [1, 2, 3];
const HINT_EVERY = 25;

/** Latin letters, as in "undefined" and "[object Object]" too, or a half-width stop. */
const isForeign = (line) => !/\p{Script=Han}/u.test(line) || /[A-Za-z,.:;!?()]/.test(line);

function towerGame(words) {
  return {
    event: (event, seats) => carbonLogText(event, seats, words),
    refusal: (refusal, seats) => refusalText(refusal, seats, words),
    hint: (hint, seats, view) => hintText.given(hint, { view, seats, words }),
  };
}

const WORDING = {
  'power-failure': towerGame(powerFailureWords),
  'power-on': towerGame(powerOnWords),
  'reactor-99': {
    event: reactorText.log,
    refusal: reactorText.refusal,
    hint: (hint, _seats, view) => reactorText.hint(hint, view.hand),
  },
  'power-play': {
    event: playLogText,
    refusal: ({ reason }) => playRefusalText[reason],
    hint: ({ reason }) =>
      playHintText(reason.why, reason.location && playCardText.name(reason.location)),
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
          const hint = await answerHint(questionFor(match, seat));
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
  ['power-failure', powerFailureWords],
  ['power-on', powerOnWords],
])('the cards of %s', (game, words) => {
  test('are all Chinese, and no two cities share a name', async () => {
    const loaded = await CATALOGUE[game].load();
    const { actions, cities } = loaded.file.builtIn.cards;
    const { terms } = createMatch(loaded, { ...setupOf(), game }).view(0);
    const lines = [
      ...actions.map((card) => cardText.describe(card, terms, words)),
      ...cities.map((city) => cardText.describeCity(city)),
    ];
    expect(lines.filter(isForeign)).toEqual([]);
    expect(new Set(cities.map(cardText.cityName)).size).toBe(cities.length);
  });
});

test('names that people typed stay as typed', () => {
  expect(cardText.cityName({ name: 'constructor' })).toBe('constructor');
  const seats = nameSeats([
    { player: 'human', name: 'Ada' },
    { player: 'expert', name: '' },
  ]);
  expect(seats.map(({ name }) => name)).toEqual(['Ada', '瓦特']);
});

test('every catalogue is exported in Chinese', async () => {
  const loaders = import.meta.glob(['../../src/**/words/*.ts', '../../src/input/faults*.ts']);
  const paths = Object.keys(loaders).filter((path) => !path.endsWith('.zh-TW.ts'));
  expect(paths.length).toBeGreaterThan(30);
  for (const path of paths) {
    const chinese = Object.values((await loaders[path.replace(/ts$/, 'zh-TW.ts')]?.()) ?? {});
    const exported = Object.entries(await loaders[path]());
    expect(
      exported.filter(([, words]) => !chinese.includes(words)),
      path,
    ).toEqual([]);
  }
});
