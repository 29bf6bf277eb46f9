import type { GridEvent } from './log';
import type { GridMove } from './move';
import type { GridRefusal } from './refusal';
import type { GridOptions, GridState } from './state';
import type { GridView } from './view';

export interface GridTypes {
  readonly options: GridOptions;
  readonly state: GridState;
  readonly move: GridMove;
  readonly event: GridEvent;
  readonly view: GridView;
  readonly refusal: GridRefusal;
}
