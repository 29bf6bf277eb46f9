import { dateAndTime, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import type { GridMap } from '../../../../rules/power-grid/map';
import { gridMap as chinese } from './map.zh-TW';

function wayFrom([start, ...through]: readonly string[]): string {
  return through.length > 0 ? `from ${start} through ${listed(through)}` : `from ${start}`;
}

const english = {
  /** A city, a region or a map. Only the built-in map's have names in other languages. */
  place: (name: string) => name,
  label: 'Map. The arrow keys go from city to city.',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  fit: 'Show all the cities in play',
  city: (name: string, sentences: readonly string[]) => `${name}. ${sentences.join(' ')}`,
  price: (price: number, house: number, links: number, way: readonly string[]) =>
    way.length === 0
      ? `${price} for the house`
      : `${price}: ${house} for the house and ${links} ${wayFrom(way)}`,
  offers: {
    open: (price: string) => `Costs ${price}.`,
    planned: (price: string) => `Planned for ${price}.`,
    dear: (price: string) => `Too dear at ${price}.`,
    own: 'Already in this network.',
    full: 'No plot is free in this step.',
  },
  houses: (owners: readonly { name: string; lit: boolean }[]) =>
    owners.length === 0
      ? 'No houses.'
      : `Houses: ${listed(owners.map(({ name, lit }) => (lit ? `${name} (powered)` : name)))}.`,
  links: (region: string, links: readonly { name: string; cost: number }[]) =>
    `In ${region}, with links to ${listed(links.map(({ name, cost }) => `${name} for ${cost}`))}.`,
  regions: {
    title: 'Regions',
    byLot: (wanted: number) =>
      `${wanted} neighbouring regions are drawn by lot, unless you tick your own.`,
    tooFew: (seats: number, wanted: number, chosen: number) =>
      `${seats} players use ${wanted} regions. Tick ${wanted - chosen} more.`,
    tooMany: (seats: number, wanted: number, chosen: number) =>
      `${seats} players use ${wanted} regions. Untick ${chosen - wanted}.`,
    apart: 'These regions are not all linked to each other. Tick ones that are neighbours.',
    tooSmall: (seats: number, wanted: number, cities: number) =>
      `${seats} players need ${wanted} cities, and these regions have ${cities}.`,
    notForSeats: (seats: number, suited: readonly number[]) =>
      `This map has no set of regions for ${seats} players. It suits ${listed(suited.map(String))}.`,
    sets: 'Sets of regions that make a game',
    set: (names: readonly string[]) => listed(names),
    chosen: (wanted: number) => `You play in these ${wanted} regions.`,
    drawByLot: 'Draw the regions by lot',
  },
  openMoney: { name: 'Open money', about: 'Everyone sees how much everyone has.' },
  maps: {
    title: 'Map',
    about:
      'For a map of your own, export one, change its cities and links in a text editor, and import it.',
    template: 'My map',
    unnamed: 'Unnamed map',
    damaged: 'A damaged map',
    details: ({ regions, cities }: GridMap, addedAt: number) =>
      `${regions.length} regions, ${cities.length} cities. Imported ${dateAndTime(addedAt)}`,
    import: 'Import a map',
    notKept: 'You can play on this map now, but it is not kept: storage is full or blocked.',
    notDeleted: 'The map could not be deleted: storage is blocked.',
  },
};

export type Words = typeof english;
export const gridMapText = translated(english, { 'zh-TW': chinese });
