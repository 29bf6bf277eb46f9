import { lazyFields, type Box } from '../../kit/box';
import cover from './cover.svg?no-inline';
import { boxText } from './words/box';

export const box: Box = {
  ...boxText,
  cover,
  minutes: 30,
  Fields: lazyFields(async () => (await import('./set-up/FactionFields')).FactionFields),
  open: async () => (await import('./screen')).screen,
  help: async () => (await import('./help/help')).help,
  guide: async () => (await import('./guide/guide')).guide,
};
