import type { ActionCard, EnergySource } from '../../../rules/carbon/cards';

export const part = (name: string) => `[data-part='${name}']`;

/** A narrow table shows one board at a time, and has a tab for each of the others. */
export const board = (name: 'cities' | 'supply' | 'plants') => [part(name), part(`tab-${name}`)];

/** A piece, and once it has been picked up, the button that confirms its move. */
function pickAndConfirm(name: string): string[] {
  return [`:has(${part(name)}[aria-pressed='true']) ${part('confirm')}`, part(name)];
}

export const fromHand = ({ id }: ActionCard) => pickAndConfirm(`card-${id}`);

export const fromSupply = (card: ActionCard) => [...fromHand(card), part('tab-supply')];

export const builtPlants = (source: EnergySource) => [
  ...pickAndConfirm(`plants-${source}`),
  part('tab-plants'),
];
