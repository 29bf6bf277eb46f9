import type { MatchSetup } from '../../match/setup';
import type { NamedSeat } from './seats';

/** The part of a match's set-up that the shell does not ask about. */
export type OwnOptions = Partial<Omit<MatchSetup, 'game' | 'seats' | 'seed' | 'preset'>>;

/** For the fields that a game adds to the set-up form. An invalid one holds the start back. */
export interface OwnFieldsProps {
  readonly seats: readonly NamedSeat[];
  readonly options: OwnOptions;
  readonly onChange: (options: OwnOptions) => void;
}
