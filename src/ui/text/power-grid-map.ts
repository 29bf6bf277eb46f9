import { listed } from './grammar';
import { translated } from './translated';

function wayFrom([start, ...through]: readonly string[]): string {
  return through.length > 0 ? `from ${start} through ${listed(through)}` : `from ${start}`;
}

export const gridMapText = translated('gridMap', {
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
});
