import { CARBON_ENTRY } from '../carbon/entry';
import type { CatalogueEntry } from '../entry';

export const entry: CatalogueEntry = {
  ...CARBON_ENTRY,
  shape: 'cube',
  load: async () => (await import('./game')).powerOn,
  loadWithoutFile: async () => (await import('./without-file')).withoutFile,
};
