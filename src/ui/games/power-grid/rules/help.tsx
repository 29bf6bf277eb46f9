import { FUELS } from '../../../../rules/power-grid/fuel';
import { tableSize, type TableSize } from '../../../../rules/power-grid/table-size';
import { DataTable } from '../../../kit/DataTable';
import type { Help } from '../../../kit/help/help';
import { Topic } from '../../../kit/help/Topic';
import { IncomeTable } from '../boards/IncomeTable';
import { gridRulesText as text } from '../words/rules';
import { gridText } from '../words/table';
import styles from './rules.module.css';
import {
  CityPrice,
  FuelTracks,
  HousesByStep,
  MarketRow,
  PlantKinds,
  PlantToIncome,
} from './sketches';

const { game, round, steps, rulings, reference } = text;

const SEATS = [2, 3, 4, 5, 6];
const FIGURES = ['regions', 'removed', 'mostPlants', 'stepTwoAt', 'endsAt'] as const;

function row(heading: string, cell: (size: TableSize) => string | number) {
  return [heading, ...SEATS.map((seats) => cell(tableSize(seats)))];
}

const TABLE_SIZES = [
  ...FIGURES.map((figure) => row(reference.sizes[figure], (size) => size[figure])),
  ...FUELS.map((fuel) =>
    row(reference.refill(gridText.fuels[fuel]), ({ refills }) => refills[fuel].join('/')),
  ),
];

export const help: Help = {
  chapters: [
    {
      title: game.title,
      page: (
        <>
          <Topic {...game.goal} picture={<PlantToIncome />} />
          <Topic {...game.plants} picture={<PlantKinds />} />
          <Topic {...game.order} />
        </>
      ),
    },
    {
      title: round.title,
      page: (
        <>
          <Topic {...round.auction} picture={<MarketRow />} />
          <Topic {...round.fuel} picture={<FuelTracks />} />
          <Topic {...round.build} picture={<CityPrice />} />
          <Topic {...round.power} picture={<IncomeTable />} />
        </>
      ),
    },
    {
      title: steps.title,
      page: (
        <>
          <Topic {...steps.step} picture={<HousesByStep />} />
          <Topic {...steps.end} />
        </>
      ),
    },
    {
      title: rulings.title,
      page: rulings.topics.map((topic) => <Topic key={topic.title} {...topic} />),
    },
    {
      title: reference.title,
      page: (
        <>
          <Topic {...reference.round} />
          <Topic title={gridText.income.title}>
            <IncomeTable />
          </Topic>
          <Topic title={reference.bySeats}>
            <DataTable
              className={styles.sizes}
              headings={[reference.players, ...SEATS]}
              rows={TABLE_SIZES}
            />
          </Topic>
        </>
      ),
    },
  ],
  shortcuts: [text.shortcuts],
};
