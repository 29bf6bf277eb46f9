import { seatColour } from '../../../kit/SeatBadge';
import { ActionCardFace } from '../cards/ActionCardFace';
import { CityCardFace } from '../cards/CityCardFace';
import { AnyCardIcon, CubeIcon, EnergyIcon, StarIcon } from '../cards/icons';
import { HiddenCard } from '../table/HiddenCard';
import { useCarbonTable } from '../table/use-carbon-table';
import styles from './FlyingFace.module.css';
import type { Journey } from './journeys';

const TOKENS = { cube: CubeIcon, star: StarIcon, energy: EnergyIcon, tax: AnyCardIcon };

export function FlyingFace({ journey: { item, shown } }: { readonly journey: Journey }) {
  const { terms } = useCarbonTable().view;
  if (item === null) return <HiddenCard />;
  if ('demand' in item) return <CityCardFace city={item} lit={shown} />;
  if ('type' in item) return <ActionCardFace card={item} terms={terms} />;
  const Token = TOKENS[item.token];
  const color = item.token === 'cube' ? seatColour(item.seat) : undefined;
  return (
    <span className={styles.token} style={{ color }} data-token={item.token}>
      <Token />
    </span>
  );
}
