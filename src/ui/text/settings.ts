import type { Speed } from '../../store/settings';

export const settingsText = {
  speed: 'Speed of the bots',
  speeds: { normal: 'Normal', fast: 'Fast', instant: 'Instant' } satisfies Record<Speed, string>,
};
