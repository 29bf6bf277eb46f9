import type { Fuel, Stock } from '../../../../rules/power-grid/fuel';
import type { PlantKind } from '../../../../rules/power-grid/plants';
import type { Words } from './amounts';

export const GRID_FUELS = {
  coal: '煤',
  oil: '石油',
  hybrid: '煤或石油',
  garbage: '垃圾',
  uranium: '鈾',
  clean: '免燃料',
};

export const gridTokens = (kind: PlantKind, count: number) => `${count} 份${GRID_FUELS[kind]}`;

export function gridStock(stock: Stock): string {
  const held = (Object.entries(stock) as [Fuel, number][]).filter(([, count]) => count > 0);
  return held.map(([fuel, count]) => gridTokens(fuel, count)).join('、');
}

/** With `none` in place of an empty stock. */
export const withStock = (verb: string, stock: Stock, none: string) =>
  gridStock(stock) ? `${verb} ${gridStock(stock)}` : none;

export const amounts: Words = {
  cities: (count) => `${count} 城`,
  elektro: (amount) => `${amount} 元`,
  tokens: gridTokens,
  stock: (held) => gridStock(held) || '沒有燃料',
};
