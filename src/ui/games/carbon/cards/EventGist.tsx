import type { Effect } from '../../../../rules/carbon/cards';
import { cardText } from '../words/cards';
import { AnyCardIcon, BlockIcon, EnergyIcon, SourceIcon } from './icons';

/** An event in a word, a figure and an icon: enough to recall its rule on a small card. */
export function EventGist({ effect }: { readonly effect: Effect }) {
  const { gist } = cardText;
  switch (effect.kind) {
    case 'saving-rewards':
      return (
        <>
          −{effect.discount}
          <EnergyIcon /> +{effect.takes}
          <AnyCardIcon />
        </>
      );
    case 'summit':
      return (
        <>
          {gist.draw} {effect.draws}
          <AnyCardIcon />
        </>
      );
    case 'carbon-capture':
      return (
        <>
          −{effect.blocks}
          <BlockIcon />
        </>
      );
    case 'combined-cycle':
      return (
        <>
          <SourceIcon source="gas" /> +{effect.energy}
          <EnergyIcon />
        </>
      );
    case 'insurance':
      return (
        <>
          {gist.fall} +{effect.draws}
          <AnyCardIcon />
        </>
      );
    case 'windfall-tax':
      return (
        <>
          {gist.rival} −{effect.discards}
          <AnyCardIcon />
        </>
      );
    case 'emissions-audit':
      return (
        <>
          {gist.rival} {effect.blocks}+
          <BlockIcon />
        </>
      );
    case 'power-purchase':
      return (
        <>
          {gist.upTo} +{effect.mostEnergy}
          <EnergyIcon />
        </>
      );
    case 'fast-track':
      return gist.freeBuild;
  }
}
