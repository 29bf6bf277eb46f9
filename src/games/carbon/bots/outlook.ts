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

function heeding({ own, next, fresh }: TowerRisk, caution: number): TowerRisk {
  const heeded = (run: readonly number[]) => run.map((risk) => caution * risk);
  return { own: heeded(own), next, fresh: heeded(fresh) };
}

export function outlookOf(
  view: CarbonView,
  trueRisk: TowerRisk,
  weights = regularWeights(view.terms),
): Outlook {
  const { cities } = view.cardList;
  const star = (POINTS_PER_CITY * cities.length) / totalStars(cities);
  const towerRisk = heeding(trueRisk, weights.caution);
  const usualTower = usualStanding(view, towerRisk);
  const income = incomeModel(view, { weights, usualTower, star });
  return { weights, towerRisk, usualTower, star, income };
}
