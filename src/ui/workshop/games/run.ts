import type { GameId } from '../../../games/catalogue';
import { both, type Pair, type Side } from '../../../lab/games/compare';
import { kindsOf } from '../../../lab/games/count';
import type { GameSeries } from '../../../lab/games/series';
import { runSideBySide } from '../../../lab/jobs/job';
import { cardsInPlay, type ActionCard } from '../../../rules/carbon/cards';
import type { GameLabSetUps } from '../../../storage/lab-work';
import { cardText } from '../../games/carbon/words/cards';
import type { Vocabulary } from '../../games/carbon/words/vocabulary';
import { powerFailureWords } from '../../games/power-failure/words/table';
import { powerOnWords } from '../../games/power-on/words/table';
import { isolated } from '../../kit/isolated';
import { tellApart } from '../../kit/tell-apart';
import { deckWith, type OfferedDeck } from '../decks';
import { createGameJob } from '../game-job';
import { describeSides } from './describe-sides';
import { seriesOf } from './set-ups';

/** A kind of card, as the charts and sentences speak of it. */
export interface NamedCard {
  readonly name: string;
  /** The source whose colour it has. An event has none. */
  readonly source?: string;
}

/** It holds all that its charts need, so that they outlast a change to the set-ups. */
export interface Run {
  readonly series: Pair<GameSeries>;
  readonly titles: Pair<string>;
  readonly sides: Pair<Side>;
  readonly cards: ReadonlyMap<string, NamedCard>;
}

/** Every figure is worked out afresh each time, which takes a while over thousands of games. */
const MOST_REDRAWS = 200;

export const comparisonJob = createGameJob<Run>();

const vocabularyOf = (game: GameId): Vocabulary =>
  game === 'power-on' ? powerOnWords : powerFailureWords;

function nameCards(game: GameId, kinds: ReadonlyMap<string, ActionCard>): Run['cards'] {
  const names = tellApart(
    [...kinds.values()].map((card) => isolated(cardText.name(card, vocabularyOf(game)))),
  );
  return new Map(
    [...kinds].map(([kind, card], row) => {
      const source =
        card.type === 'plant' ? card.source : card.type === 'resource' ? card.fuel : undefined;
      return [kind, { name: names[row]!, source }];
    }),
  );
}

export function runComparison(setUps: GameLabSetUps, decks: readonly OfferedDeck[]): Promise<void> {
  const series = seriesOf(setUps, decks);
  const inPlay = both(setUps.sides, ({ deck, seats }) => {
    const { cards } = deckWith(deck, decks);
    const kinds = kindsOf(cards);
    const { actions } = cardsInPlay(cards, seats.length);
    return new Map(actions.map((card) => [kinds.get(card.id)!, card]));
  });
  const sidesWith = (games: readonly Side['games'][]) =>
    both(inPlay, (cards, side) => ({ cards: [...cards.keys()], games: games[side]! }));
  const run = {
    series,
    titles: describeSides(setUps, decks),
    sides: sidesWith(series.map(() => Array(setUps.games).fill(null))),
    cards: nameCards(setUps.game, new Map([...inPlay[0], ...inPlay[1]])),
  };
  const gamesAStep = Math.ceil((2 * setUps.games) / MOST_REDRAWS);
  return comparisonJob.start(run, ({ workers, note }) =>
    runSideBySide(workers, series, setUps.games, (games) => {
      const toCome = games.flat().filter((game) => game === null).length;
      if (toCome % gamesAStep === 0) note({ sides: sidesWith(games) });
    }),
  );
}
