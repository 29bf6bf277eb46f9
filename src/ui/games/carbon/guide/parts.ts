import type { ActionCard, EnergySource } from '../../../../rules/carbon/cards';
import { part } from '../../../kit/guide';

type Board = 'cities' | 'supply' | 'plants';

export const SWAY_DIAL = `svg:has(> ${part('bead')})`;

/** A small table shows one board at a time, behind tabs, and none while something is picked up. */
const waysTo = (name: Board) => [`[data-opens='${name}']`, part('back')];

export const board = (name: Board) => [part(name), ...waysTo(name)];

export const DECK = [part('deck'), ...waysTo('supply')];

/** A piece, and once it has been picked up, the button that confirms its move. */
function pickAndConfirm(name: string): string[] {
  return [`:root:has(${part(name)}[aria-pressed='true']) ${part('confirm')}`, part(name)];
}

export const fromHand = ({ id }: ActionCard) => pickAndConfirm(`card-${id}`);

export const fromSupply = (card: ActionCard) => [...fromHand(card), ...waysTo('supply')];

export const builtPlants = (source: EnergySource) => [
  ...pickAndConfirm(`plants-${source}`),
  ...waysTo('plants'),
];
