import { counted, listed } from '../../../../language/grammar';
import { translated } from '../../../../language/translated';
import { FUELS, type Fuel, type Stock } from '../../../../rules/power-grid/fuel';
import { amounts as chinese } from './amounts.zh-TW';

const tokens = (fuel: Fuel, count: number) => `${count} ${fuel}`;

const english = {
  cities: (count: number) => counted(count, 'city', 'cities'),
  elektro: (amount: number) => `${amount} Elektro`,
  tokens,
  stock: (held: Stock) =>
    listed(FUELS.filter((fuel) => held[fuel] > 0).map((fuel) => tokens(fuel, held[fuel]))) ||
    'no fuel',
};

export type Words = typeof english;
export const amountText = translated(english, { 'zh-TW': chinese });
