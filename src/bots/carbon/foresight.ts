// What the expert sees beyond its own turn at a table of three or four: the next player's best
// reply with the cities, cards and tower that it leaves them, and then its own best turn.

import { totalStars, type ActionCard, type CityCard } from '../../rules/carbon/cards';
import type { CarbonState } from '../../rules/carbon/state';
import type { CarbonView } from '../../rules/carbon/view';
import { turnsLeft } from './appraisal';
import { cardsOf, type CardSet } from './card-set';
import { haste, leadIn, triggersEnd } from './endgame';
import { gridOf, withPlant, type Grid } from './grid';
import { usualWeather } from './income';
import { memoised } from './memoised';
import { burstsOf, meansOf, type Burst } from './next-turn';
import type { Outlook } from './outlook';
import type { Foresight } from './plan-turn';
import { prizesIn, rowsAfter } from './prizes';
import { chanceToStand, heightAfter } from './risk';
import type { ExpertWeights } from './weights';

type Cities = readonly CityCard[];

/** A player's best turn: its expected points, the chance that the tower stands, and how high. */
interface Reply {
  readonly points: number;
  readonly stands: number;
  readonly height: number;
}

/** The next player's hand is mostly known from their takes, so few samples of it are needed. */
const HANDS = 2;

/** The worth of winning these cities to how the game ends. */
function finishOf(view: CarbonView, world: CarbonState, { star }: Outlook, victory: number) {
  const lead = leadIn(world);
  return memoised((won: Cities) => {
    const stars = totalStars(won);
    if (!triggersEnd(view, won) && view.lastTurn === null) return star * haste(world, won);
    if (lead + stars > 0) return victory;
    // It will not end a game that it would lose, so those stars stay in the row.
    return view.lastTurn === null && lead + stars < 0 ? -star * stars : 0;
  });
}

/** Finds the best of a player's bursts, after `owed` blocks that an audit makes them stack first. */
function replier(
  view: CarbonView,
  worlds: readonly CarbonState[],
  outlook: Outlook,
  weights: ExpertWeights,
) {
  const prizesAfter = memoised((won: Cities) =>
    prizesIn(rowsAfter(view, worlds, won), outlook.star),
  );
  const chanceAt = memoised((height: number) =>
    memoised((blocks: number) => chanceToStand(outlook.towerRisk, height, blocks)),
  );
  const fall = weights.fall + (view.terms.culpritMissesTurn ? weights.missedTurn : 0);
  return (bursts: readonly Burst[], won: Cities, height: number, owed: number): Reply => {
    const [prizes, chance] = [prizesAfter(won), chanceAt(height)];
    let best = { points: -Infinity, stands: 1, height };
    for (const { energy, blocks, effort } of bursts) {
      const stands = chance(owed + blocks);
      const points = stands * prizes(energy) - (1 - stands) * fall - weights.effort * effort;
      if (points > best.points)
        best = { points, stands, height: heightAfter(height, owed + blocks) };
    }
    return best;
  };
}

/** `worlds` are samples of the hidden cards. */
export function foresightOf(
  view: CarbonView,
  worlds: readonly CarbonState[],
  outlook: Outlook,
  weights: ExpertWeights,
): Foresight {
  const { terms, turn, players, startingHeight } = view;
  const next = (turn.seat + 1) % players.length;
  const rival = players[next]!;
  const rivalGrid = gridOf(rival.plants);
  const weather = usualWeather(view);
  const turns = turnsLeft(view, weights);
  const reply = replier(view, worlds, outlook, weights);
  const finish = finishOf(view, worlds[0]!, outlook, weights.victory);
  const rivalShare = 1 / (players.length - 1);
  const sellerPlants = (buyer: number) =>
    Math.max(...players.map(({ plants }, seat) => (seat === buyer ? 0 : plants.length)));
  const gainOf = (card: ActionCard) =>
    card.type === 'plant'
      ? outlook.income(withPlant(rivalGrid, card.source)) - outlook.income(rivalGrid)
      : 0;

  return (pool) => {
    const ownTurn = memoised((hand: CardSet) =>
      memoised((grid: Grid) => {
        const means = meansOf(grid, cardsOf(pool, hand), [], sellerPlants(turn.seat));
        const bursts = burstsOf(terms, means, weather);
        return memoised((won: Cities) =>
          memoised((height: number) => reply(bursts, won, height, 0).points),
        );
      }),
    );
    const rivalTurn = memoised((supply: CardSet) => {
      const left = cardsOf(pool, supply);
      const hands = worlds.slice(0, HANDS).map((world) => world.players[next]!.hand);
      const options = hands.map((hand) =>
        burstsOf(terms, meansOf(rivalGrid, hand, left, sellerPlants(next)), weather),
      );
      const replies = memoised((won: Cities) =>
        memoised((height: number) =>
          memoised((owed: number) => options.map((bursts) => reply(bursts, won, height, owed))),
        ),
      );
      return { replies, bestPlant: Math.max(0, ...left.map(gainOf)) };
    });

    return ({ hand, grid, supply, audits }, won, height) => {
      if (turn.number === view.lastTurn) return finish(won);
      const ready = turns > 0 ? ownTurn(hand)(grid)(won) : () => 0;
      if (rival.missesTurn) return finish(won) + weights.readiness * ready(height);
      const { replies, bestPlant } = rivalTurn(supply);
      let sum = 0;
      for (const theirs of replies(won)(height)(rival.auditBlocks + audits)) {
        const own =
          theirs.stands * ready(theirs.height) + (1 - theirs.stands) * ready(startingHeight);
        sum += weights.readiness * own - weights.denial * rivalShare * theirs.points;
      }
      return finish(won) + sum / HANDS - weights.plantDenial * rivalShare * turns * bestPlant;
    };
  };
}
