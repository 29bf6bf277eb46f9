import type { TowerRisk } from '../../../risk/runs';
import { totalStars } from '../../../rules/carbon/cards';
import type { CarbonView } from '../../../rules/carbon/view';
import { incomeModel, type Income } from './income';
import { usualStanding, type Standing } from './risk';
import { regularWeights, type Weights } from './weights';

const POINTS_PER_CITY = 5;

/** What a bot carries from one decision to the next within a search. */
export interface Outlook {
  readonly weights: Weights;
  readonly towerRisk: TowerRisk;
  readonly usualTower: Standing;
  /** The points in a star, so that the same weights serve a deck on any scale of stars. */
  readonly star: number;
  readonly income: Income;
}

export function outlookOf(
  view: CarbonView,
  towerRisk: TowerRisk,
  weights = regularWeights(view.terms),
): Outlook {
  const { cities } = view.cardList;
  const star = (POINTS_PER_CITY * cities.length) / totalStars(cities);
  const usualTower = usualStanding(view, towerRisk);
  const income = incomeModel(view, { weights, usualTower, star });
  return { weights, towerRisk, usualTower, star, income };
}
