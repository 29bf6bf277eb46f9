import { CARBON_ENTRY } from '../carbon/entry';
import type { CatalogueEntry } from '../entry';

export const entry: CatalogueEntry = {
  ...CARBON_ENTRY,
  shape: 'hex',
  tableBumps: true,
  load: async () => (await import('./game')).powerFailure,
  loadWithoutFile: async () => (await import('./without-file')).withoutFile,
};
