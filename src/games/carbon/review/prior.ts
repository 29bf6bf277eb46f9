// The expert's network judges a position between equals. Here its scores meet what is known of the
// players: a seat's chance is in proportion to exp(weights . evidence), where a level counts for less
// as the cities run out. `npm run train:review` writes prior.json.

import { exp, partOf, scoreOf } from '../../../risk/network';
import { totalStars } from '../../../rules/carbon/cards';
import type { CarbonView } from '../../../rules/carbon/view';
import { BOT_LEVELS, type BotLevel } from '../../bot';
import type { Chances, Contender } from '../../reviewer';
import { longestCityDeck } from '../bots/win-chance';
import NETWORK from '../bots/win-network.json';
import type { TurnEnd } from './turn-end';

/** One seat at the end of a turn. */
interface Standing {
  readonly score: number;
  /** Its stars less its best rival's, in average cities. */
  readonly lead: number;
  /** From 1 at the deal to about 0 in the last round. */
  readonly left: number;
  /** It is behind, and has had its last turn. */
  readonly beaten: boolean;
  /** Whoever topples the tower misses a turn. */
  readonly costlyFall: boolean;
}

/** How a seat plays and stacks. */
interface Ability {
  /** For each of `BOT_LEVELS`, how much of that level it is. */
  readonly levels: readonly number[];
  /** From -1 for the novice's hand to 1 for the expert's. */
  readonly hand: number;
}

const HANDS: Partial<Record<BotLevel, number>> = { novice: -1, expert: 1 };
const REGULAR = BOT_LEVELS.indexOf('regular');

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]) => sum(values) / values.length;
const dot = (a: readonly number[], b: readonly number[]) => sum(a.map((each, at) => each * b[at]!));

/** People choose rivals who give them a game, so a person counts as the average bot at the table. */
export function abilitiesOf(seats: readonly Contender[]): Ability[] {
  const bots = seats.filter(({ player }) => player !== 'human');
  const peers = bots.length > 0 ? bots : [{ player: 'regular', hand: 'regular' } as const];
  return seats.map((seat) => {
    const like = seat.player === 'human' ? peers : [seat];
    return {
      levels: BOT_LEVELS.map((level) => mean(like.map(({ player }) => Number(player === level)))),
      hand: mean(like.map(({ hand }) => HANDS[hand ?? 'regular'] ?? 0)),
    };
  });
}

export function standingsAt(
  { cardList, terms }: CarbonView,
  { field, features }: TurnEnd,
): Standing[] {
  const starsPerCity = totalStars(cardList.cities) / cardList.cities.length;
  const { ranks, cityDeck, gaps } = field;
  const left = Math.max(0, cityDeck.length - gaps + 2) / (longestCityDeck(ranks.length) + 2);
  return ranks.map(({ stars, playsAgain }, seat) => {
    const lead = stars - Math.max(...ranks.toSpliced(seat, 1).map((rival) => rival.stars));
    const score = scoreOf(NETWORK, [partOf(NETWORK, 0, features[seat]!)]);
    const beaten = lead < 0 && !playsAgain;
    return { score, lead: lead / starsPerCity, left, beaten, costlyFall: terms.culpritMissesTurn };
  });
}

/** How far below the regular a seat plays: 1 for the random bot. */
function weaknessOf({ levels }: Ability): number {
  return sum(levels.map((share, level) => share * (1 - level / REGULAR)));
}

/** By seat: the figures that a prior's weights multiply. */
export function evidenceOf(standings: readonly Standing[], abilities: readonly Ability[]) {
  const tableWeakness = mean(abilities.map(weaknessOf));
  const crowd = standings.length - 2;
  return standings.map(({ score, lead, left, costlyFall }, seat) => {
    const ability = abilities[seat]!;
    const weakness = weaknessOf(ability);
    return [
      score,
      score * left,
      // Weak players make less of their plants and cards, so the stars already won count for more.
      score * tableWeakness,
      lead * tableWeakness,
      ...ability.levels.map((share) => share * Math.sqrt(left)),
      // In a duel, the better player has nobody else to share the other's mistakes with.
      ...ability.levels.map((share) => (crowd === 0 ? share * left : 0)),
      weakness * left,
      weakness * left * crowd,
      ability.hand * left,
      ...[score, weakness * left, ability.hand * left].map((figure) => (costlyFall ? figure : 0)),
    ];
  });
}

export function chancesBy(
  weights: readonly number[],
  standings: readonly Standing[],
  evidence: readonly (readonly number[])[],
): Chances {
  const scores = evidence.map((figures) => dot(figures, weights));
  const best = Math.max(...scores);
  const strengths = scores.map((score, seat) => (standings[seat]!.beaten ? 0 : exp(score - best)));
  const all = sum(strengths);
  return strengths.map((strength) => strength / all);
}

/**
 * A chance that counts on the expert for so many more actions, once this player makes them. `slips`
 * are what each level usually loses with an action, in log-odds.
 */
export function afterSlips(
  slips: readonly number[],
  { levels }: Ability,
  actions: number,
  chance: number,
): number {
  const kept = chance * exp(-actions * dot(slips, levels));
  // A sum of chances can come out a hair above 1.
  return kept / (kept + Math.max(0, 1 - chance));
}
