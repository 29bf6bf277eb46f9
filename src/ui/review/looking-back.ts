import { createContext, use } from 'react';
import type { Replay } from '../../storage/saves/local-game';
import type { GameScreen } from '../kit/game-screen';
import type { NamedSeat } from '../kit/seats';
import type { Mark } from './marks';

/** The finished game on the screen, where its replay stands, and the ways to move it. */
export interface LookingBack {
  readonly replay: Replay;
  readonly screen: GameScreen;
  readonly seats: readonly NamedSeat[];
  readonly step: number;
  /** The tower is falling again. */
  readonly falling: boolean;
  readonly marks: readonly Mark[];
  readonly goTo: (step: number, showFall?: boolean) => void;
  readonly visit: (mark: Mark) => void;
}

export const LookingBackContext = createContext<LookingBack | null>(null);

export function useLookingBack(): LookingBack {
  return use(LookingBackContext)!;
}
