import { Fragment, type ComponentType, type ReactNode } from 'react';
import type { Effect, EffectKind } from '../../../../rules/carbon/effects';
import { cardText } from '../words/cards';
import { AnyCardIcon, BlockIcon, EnergyIcon, SourceIcon } from './icons';

/** What stands before the figure, the figure with `#` for its amount, and its icon. */
type Gist = readonly [before: ReactNode, figure?: string, Icon?: ComponentType];

const { gist: text } = cardText;

const GISTS: Record<EffectKind, Gist> = {
  lowerDemand: [null, '−#', EnergyIcon],
  rivalDiscards: [text.rival, ' −#', AnyCardIcon],
  rivalStacks: [text.rival, ' #+', BlockIcon],
  buyEnergy: [text.upTo, ' +#', EnergyIcon],
  freeBuild: [text.freeBuild],
  gainEnergy: [null, '+#', EnergyIcon],
  saveBlocks: [null, '−#', BlockIcon],
  boostGas: [<SourceIcon key="gas" source="gas" />, ' +#', EnergyIcon],
  insure: [text.fall, ' +#', AnyCardIcon],
  draw: [text.draw, ' #', AnyCardIcon],
  rivalDraws: [text.rival, ' +#', AnyCardIcon],
  take: [null, '+#', AnyCardIcon],
};

/**
 * Enough of an event to recall its rule on a small card. That has room for its first effect. If this
 * is only a figure and an icon, there is also room for a second such, or for a sign that more follows.
 */
export function EventGist({ effects }: { readonly effects: readonly Effect[] }) {
  const [first, second] = effects.map(({ kind }) => !GISTS[kind][0]);
  const shown = effects.slice(0, first && second ? 2 : 1);
  return (
    <>
      {shown.map(({ kind, amount }, place) => {
        const [before, figure = '', Icon] = GISTS[kind];
        return (
          <Fragment key={kind}>
            {place > 0 ? ' ' : before}
            {figure.replace('#', `${amount}`)}
            {Icon && <Icon />}
          </Fragment>
        );
      })}
      {first && second === false && ' …'}
    </>
  );
}
