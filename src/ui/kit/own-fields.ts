import type { MatchSetup } from '../../match/setup';
import type { GridMap } from '../../rules/power-grid/map';
import type { FileChoice } from './own-files/FileList';
import type { NamedSeat } from './seats';

/** The part of a match's set-up that the shell does not ask about. */
export type OwnOptions = Pick<MatchSetup, 'map' | 'regions' | 'openMoney' | 'factions'>;

/** For the fields that a game adds to the set-up form. An invalid one holds the start back. */
export interface OwnFieldsProps {
  readonly seats: readonly NamedSeat[];
  readonly options: OwnOptions;
  readonly ownMap: FileChoice<GridMap>;
  readonly onChange: (options: OwnOptions) => void;
}
