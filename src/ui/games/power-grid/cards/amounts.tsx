import { FUELS, type Stock } from '../../../../rules/power-grid/fuel';
import { amountText } from '../words/amounts';
import { CoinIcon, FuelIcon, Tally } from './icons';

export function FuelStock({ stock }: { readonly stock: Stock }) {
  return FUELS.filter((fuel) => stock[fuel] > 0).map((fuel) => (
    <Tally key={fuel} label={amountText.tokens(fuel, stock[fuel])}>
      <FuelIcon kind={fuel} />
      {stock[fuel]}
    </Tally>
  ));
}

export function Money({ amount }: { readonly amount: number }) {
  return (
    <Tally label={amountText.elektro(amount)}>
      <CoinIcon />
      {amount}
    </Tally>
  );
}
