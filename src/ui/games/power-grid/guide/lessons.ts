import { tokensIn } from '../../../../rules/power-grid/fuel';
import { legalMoves } from '../../../../rules/power-grid/legal-moves';
import type { GridEvent } from '../../../../rules/power-grid/log';
import type { CityId } from '../../../../rules/power-grid/map';
import { plantsOnSale } from '../../../../rules/power-grid/plant-market';
import { routeCost } from '../../../../rules/power-grid/routes';
import { citiesPowered } from '../../../../rules/power-grid/standings';
import type { GridTypes } from '../../../../rules/power-grid/types';
import { decidersOf, type GridView } from '../../../../rules/power-grid/view';
import { LEARNER, part, type CoachCard, type Lesson, type LessonState } from '../../../kit/guide';
import { enoughFuel } from '../plan/enough-fuel';
import { gridRulesText } from '../words/rules';

type Now = LessonState<GridTypes>;

const text = gridRulesText.guide;

/** Coal is the cheapest fuel at first. */
const GOOD_FIRST_PLANT = 4;
const NEIGHBOURS = 3;

const tab = (board: string) => `[data-opens='${board}']`;
const COMPANIES = ["[data-board='companies']", tab('companies')];

/** The coach points at the button once there is a plan for it to confirm. */
const READY = `${part('confirm')}[data-idle='false']`;

function did({ log }: Now, type: GridEvent['type']): boolean {
  return log.some((event) => event.type === type && 'seat' in event && event.seat === LEARNER);
}

/** Of the cities that the learner can build in, the one with the cheapest ways to its nearest neighbours. */
function goodHome(view: GridView): CityId | undefined {
  const free = legalMoves(view).flatMap((move) => (move.type === 'build' ? [move.city] : []));
  const remoteness = (home: CityId) =>
    free
      .map((city) => routeCost(view.land, [home], city))
      .toSorted((a, b) => a - b)
      .slice(0, NEIGHBOURS + 1)
      .reduce((sum, cost) => sum + cost);
  return free.toSorted((a, b) => remoteness(a) - remoteness(b))[0];
}

function auction({ view }: Now): CoachCard {
  if (view.phase.name === 'bidding') return { ...text.bid, points: [part('decision')] };
  const onSale = plantsOnSale(view);
  const plant = onSale.includes(GOOD_FIRST_PLANT) ? GOOD_FIRST_PLANT : onSale[0];
  return { ...text.pick, points: [READY, part(`plant-${plant}`), tab('plants')] };
}

function fuel({ view }: Now): CoachCard {
  const canBuy = tokensIn(enoughFuel({ ...view, viewer: LEARNER }).fuel) > 0;
  if (!canBuy) return { ...text.noFuel, points: [part('confirm')] };
  return { ...text.fuel, points: [READY, part('enough')] };
}

function building({ view }: Now): CoachCard {
  const home = goodHome(view);
  if (home === undefined) return { ...text.noCity, points: [part('confirm')] };
  return { ...text.city, points: [READY, part(`city-${home}`), tab('map')] };
}

function firing({ view }: Now): CoachCard {
  const canPower = citiesPowered(view.players[LEARNER]!) > 0;
  return { ...(canPower ? text.fire : text.noPower), points: [READY] };
}

/** While the rival decides, the coach says so. */
function lesson(card: (now: Now) => CoachCard, learnt: (now: Now) => boolean): Lesson<GridTypes> {
  return {
    card: (now) =>
      decidersOf(now.view)[0] === LEARNER ? card(now) : { ...text.watch, points: COMPANIES },
    learnt,
  };
}

/** One round, phase by phase. */
export const LESSONS: readonly Lesson<GridTypes>[] = [
  {
    card: () => ({ ...text.goal, points: [part('progress')], toRead: true }),
    learnt: (now) => did(now, 'plant-chosen'),
  },
  lesson(auction, (now) => did(now, 'plant-bought')),
  lesson(fuel, (now) => did(now, 'fuel-bought')),
  lesson(building, ({ view }) => view.round > 1 || view.phase.name === 'firing'),
  lesson(firing, ({ view }) => view.round > 1),
  {
    card: () => ({ ...text.order, points: COMPANIES, toRead: true }),
    learnt: ({ view }) => view.round > 1 && view.phase.name !== 'choosing',
  },
];
