import type { Box } from '../../kit/box';
import cover from './cover.svg?no-inline';
import { boxText } from './words/box';

export const box: Box = {
  ...boxText,
  cover,
  minutes: 15,
  open: async () => (await import('./screen')).screen,
  help: async () => (await import('./help')).help,
  guide: async () => (await import('./guide/guide')).guide,
};
