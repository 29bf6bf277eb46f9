import { seatColour } from '../../../kit/SeatBadge';
import { ActionCardFace } from '../cards/ActionCardFace';
import { CityCardFace } from '../cards/CityCardFace';
import { AnyCardIcon, CubeIcon, EnergyIcon, StarIcon } from '../cards/icons';
import { useChoosing } from '../choice/use-choosing';
import { HiddenCard } from '../table/HiddenCard';
import styles from './CargoFace.module.css';
import type { Journey } from './journeys';

const TOKENS = { cube: CubeIcon, star: StarIcon, energy: EnergyIcon, tax: AnyCardIcon };

export function CargoFace({ journey: { cargo, shown } }: { readonly journey: Journey }) {
  const { terms } = useChoosing().view;
  if (cargo === null) return <HiddenCard />;
  if ('demand' in cargo) return <CityCardFace city={cargo} lit={shown} />;
  if ('type' in cargo) return <ActionCardFace card={cargo} terms={terms} />;
  const Token = TOKENS[cargo.token];
  const color = cargo.token === 'cube' ? seatColour(cargo.seat) : undefined;
  return (
    <span className={styles.token} style={{ color }} data-token={cargo.token}>
      <Token />
    </span>
  );
}
