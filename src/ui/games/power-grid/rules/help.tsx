import type { Help } from '../../../kit/help/help';
import { Topic } from '../../../kit/help/Topic';
import { IncomeTable } from '../boards/IncomeTable';
import { gridRulesText as text } from '../words/rules';
import { gridText } from '../words/table';
import {
  CityPrice,
  FuelTracks,
  HousesByStep,
  MarketRow,
  PlantKinds,
  PlantToIncome,
} from './sketches';
import { TableSizes } from './TableSizes';

const { game, round, steps, rulings, reference } = text;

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
            <TableSizes />
          </Topic>
        </>
      ),
    },
  ],
  shortcuts: [text.shortcuts],
};
