import type { PlayEvent } from './log';
import type { PlayMove } from './move';
import type { PlayRefusal } from './refusal';
import type { PlayOptions, PlayState } from './state';
import type { PlayView } from './view';

export interface PlayTypes {
  readonly options: PlayOptions;
  readonly state: PlayState;
  readonly move: PlayMove;
  readonly event: PlayEvent;
  readonly view: PlayView;
  readonly refusal: PlayRefusal;
}
