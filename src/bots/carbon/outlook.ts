import { chanceToStand as standsNext, type TowerRisk } from '../../risk/runs';
import { totalStars } from '../../rules/carbon/cards';
import type { CarbonView } from '../../rules/carbon/view';
import { incomeModel, type Income } from './income';
import { chanceToStand } from './risk';
import { WEIGHTS, type Weights } from './weights';

const POINTS_PER_CITY = 5;
/** About what the next player will want to stack. */
const RIVAL_BLOCKS = 3;

/** What a bot carries from one decision to the next within a search. */
export interface Outlook {
  readonly weights: Weights;
  readonly towerRisk: readonly number[];
  /** For each height, the chance that the next player would topple such a tower. */
  readonly threat: readonly number[];
  /** The points in a star, so that the same weights serve a deck on any scale of stars. */
  readonly star: number;
  readonly income: Income;
}

export function outlookOf(view: CarbonView, { own, fresh }: TowerRisk, weights = WEIGHTS): Outlook {
  const towerRisk = Array.from({ length: 24 }, (_, height) =>
    height < view.towerHeight
      ? 1 - standsNext(fresh, 1, Math.max(0, height - view.startingHeight))
      : 1 - standsNext(own, 1, height - view.towerHeight),
  );
  const { cities } = view.cardList;
  const star = (POINTS_PER_CITY * cities.length) / totalStars(cities);
  const threat = towerRisk.map((_, height) => 1 - chanceToStand(towerRisk, height, RIVAL_BLOCKS));
  return {
    weights,
    towerRisk,
    threat,
    star,
    income: incomeModel(view, { weights, towerRisk, star }),
  };
}
