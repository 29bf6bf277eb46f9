import {
  CloudLightning,
  Flag,
  PawPrint,
  Radiation,
  Star,
  Swords,
  Target,
  UserRound,
  Zap,
  type LucideIcon,
} from 'lucide-react';
import type { Design } from '../../../../rules/power-play/vocabulary';
import styles from './icons.module.css';

function Icon({ shape: Shape, solid }: { readonly shape: LucideIcon; readonly solid?: boolean }) {
  return (
    <Shape
      className={styles.icon}
      fill={solid ? 'currentColor' : 'none'}
      strokeWidth={solid ? 1.6 : 2.4}
      aria-hidden
    />
  );
}

export const PowerIcon = () => <Icon shape={Swords} />;
export const InfluenceIcon = () => <Icon shape={Flag} solid />;
export const PointIcon = () => <Icon shape={Star} solid />;
export const RadiationIcon = () => <Icon shape={Radiation} solid />;

const TYPES: Readonly<Record<Design['type'], LucideIcon>> = {
  agent: UserRound,
  quest: Target,
  'power-play': Zap,
  creature: PawPrint,
  token: PawPrint,
  event: CloudLightning,
};

export function TypeIcon({ type }: { readonly type: Design['type'] }) {
  return <Icon shape={TYPES[type]} solid={type !== 'quest' && type !== 'event'} />;
}
