import type { ReactorEvent } from './log';
import type { ReactorMove } from './move';
import type { ReactorRefusal } from './refusal';
import type { ReactorOptions, ReactorState } from './state';
import type { ReactorView } from './view';

export interface ReactorTypes {
  readonly options: ReactorOptions;
  readonly state: ReactorState;
  readonly move: ReactorMove;
  readonly event: ReactorEvent;
  readonly view: ReactorView;
  readonly refusal: ReactorRefusal;
}
