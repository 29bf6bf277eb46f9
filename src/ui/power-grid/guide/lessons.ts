import { priceOfCity } from '../../../rules/power-grid/build';
import type { GridEvent } from '../../../rules/power-grid/log';
import { citiesInPlay, type CityId } from '../../../rules/power-grid/map';
import { plantsOnSale } from '../../../rules/power-grid/plant-market';
import { routeCost } from '../../../rules/power-grid/routes';
import type { GridTypes } from '../../../rules/power-grid/types';
import { decidersOf, type GridView } from '../../../rules/power-grid/view';
import { LEARNER, type CoachCard, type Lesson, type Moment } from '../../guide/guide';
import { gridRulesText } from '../../text/power-grid-rules';

type Now = Moment<GridTypes>;

const text = gridRulesText.guide;

/** Coal is the cheapest fuel at first. */
const GOOD_FIRST_PLANT = 4;
const NEIGHBOURS = 3;

const part = (name: string) => `[data-part='${name}']`;
const tab = (board: string) => `[data-opens='${board}']`;
const COMPANIES = ["[data-board='companies']", tab('companies')];

/** The coach points at the button once there is a plan for it to confirm. */
const READY = `${part('confirm')}[data-idle='false']`;

function did({ log }: Now, type: GridEvent['type']): boolean {
  return log.some((event) => event.type === type && 'seat' in event && event.seat === LEARNER);
}

/** The free city with the cheapest ways to its nearest neighbours. */
function goodHome(view: GridView): CityId {
  const free = citiesInPlay(view.land).filter((city) => priceOfCity(view, [], city) < Infinity);
  const remoteness = (home: CityId) =>
    free
      .map((city) => routeCost(view.land, [home], city))
      .toSorted((a, b) => a - b)
      .slice(0, NEIGHBOURS + 1)
      .reduce((sum, cost) => sum + cost);
  return free.toSorted((a, b) => remoteness(a) - remoteness(b))[0]!;
}

function auction({ view }: Now): CoachCard {
  if (view.phase.name === 'bidding') return { ...text.bid, points: [part('decision')] };
  const onSale = plantsOnSale(view);
  const plant = onSale.includes(GOOD_FIRST_PLANT) ? GOOD_FIRST_PLANT : onSale[0];
  return { ...text.pick, points: [READY, part(`plant-${plant}`), tab('plants')] };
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
  lesson(
    () => ({ ...text.fuel, points: [READY, part('enough')] }),
    (now) => did(now, 'fuel-bought'),
  ),
  lesson(
    ({ view }) => ({ ...text.city, points: [READY, part(`city-${goodHome(view)}`), tab('map')] }),
    ({ view }) => view.round > 1 || view.phase.name === 'firing',
  ),
  lesson(
    () => ({ ...text.fire, points: [READY] }),
    ({ view }) => view.round > 1,
  ),
  {
    card: () => ({ ...text.order, points: COMPANIES, toRead: true }),
    learnt: ({ view }) => view.round > 1 && view.phase.name !== 'choosing',
  },
];
