import {
  citiesInPlay,
  type GridMap,
  type Land,
  type RegionId,
} from '../../../../../rules/power-grid/map';
import { boxAround, middleOf, type Box, type Point, type Segment } from './geometry';
import { footprintOf, placeCost, placeRegionName, type RegionName } from './labels';
import { outlinesOf, type Outlines } from './outlines';
import { sceneryOf, type Feature } from './scenery';
import { sitesOf } from './sites';
import { surveyOf, type Skeleton } from './survey';

/** From the outermost cities to the edge of the sheet, and to the edge of a view of them. */
const OPEN_SEA = 140;
const VIEW_MARGIN = 46;

/** Where everything is printed. It follows from the map alone, so anyone's map has one. */
interface Chart extends Outlines {
  /** By city, by link and by region. */
  readonly sites: readonly Point[];
  readonly costs: readonly Point[];
  readonly regionNames: readonly RegionName[];
  readonly scenery: readonly Feature[];
}

function skeletonOf(map: GridMap, sites: readonly Point[], lines: readonly Segment[]): Skeleton {
  const { regions, cities, links } = map;
  const homes = links.map(({ from, to }) =>
    cities[from]!.region === cities[to]!.region ? cities[from]!.region : null,
  );
  const linesIn = (home: RegionId | null) => lines.filter((_, link) => homes[link] === home);
  const linkedAtHome = new Set(
    links.flatMap(({ from, to }, link) => (homes[link] === null ? [] : [from, to])),
  );
  // A city with no link inside its region gets a speck of one, so that it stands on the region's land.
  const specksIn = (region: RegionId) =>
    citiesInPlay({ map, regions: [region] })
      .filter((city) => !linkedAtHome.has(city))
      .map((city): Segment => [sites[city]!, { ...sites[city]!, x: sites[city]!.x + 1 }]);
  return {
    byRegion: regions.map((_, region) => [...linesIn(region), ...specksIn(region)]),
    acrossBorders: linesIn(null),
  };
}

function draw(map: GridMap): Chart {
  const sites = sitesOf(map.cities);
  const links = map.links.map(({ from, to }): Segment => [sites[from]!, sites[to]!]);
  const skeleton = skeletonOf(map, sites, links);
  const survey = surveyOf(skeleton, boxAround(sites, OPEN_SEA));
  const taken = map.cities.flatMap(({ name }, city) => footprintOf(sites[city]!, name));
  const page = { ...survey, links, taken };
  function print(label: Box): Point {
    taken.push(label);
    return middleOf(label);
  }

  const costs = links.map((link) => print(placeCost(link, taken)));
  const regionNames = map.regions.map((name, region) => {
    const near = boxAround(skeleton.byRegion[region]!.flat(), VIEW_MARGIN);
    const label = placeRegionName(name, region, near, page);
    print(label.box);
    return label;
  });
  return { ...outlinesOf(survey), sites, costs, regionNames, scenery: sceneryOf(page) };
}

const charts = new WeakMap<GridMap, Chart>();

export function chartOf(map: GridMap): Chart {
  if (!charts.has(map)) charts.set(map, draw(map));
  return charts.get(map)!;
}

/** The part of the chart that holds the cities in play. */
export function frameOf(land: Land): Box {
  const { sites } = chartOf(land.map);
  const inPlay = citiesInPlay(land).map((city) => sites[city]!);
  return boxAround(inPlay, VIEW_MARGIN);
}
