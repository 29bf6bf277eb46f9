import { lazyFields, type Box } from '../../kit/box';
import cover from './cover.svg?no-inline';
import { boxText } from './words/box';

export const box: Box = {
  ...boxText,
  cover,
  minutes: 60,
  handless: true,
  drawsOrder: true,
  Fields: lazyFields(async () => (await import('./map/set-up/MapFields')).MapFields),
  open: async () => (await import('./screen')).screen,
  help: async () => (await import('./rules/help')).help,
  guide: async () => (await import('./guide/guide')).guide,
};
