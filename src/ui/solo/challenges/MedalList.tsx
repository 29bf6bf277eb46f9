import type { Goal } from '../../../games/carbon/goal';
import type { Shape } from '../../../physics/block';
import { Medal, type MedalState } from './Medal';
import { goalText as text } from './words/goal';

interface MedalListProps {
  readonly goal: Goal;
  readonly shape: Shape;
  readonly className: string | undefined;
  readonly stateOf: (metal: number) => MedalState;
  /** How the player stands on this medal's measure. */
  readonly noteOf?: (metal: number) => string | null;
}

/** The three medals, each with what it asks for. */
export function MedalList({ goal, shape, className, stateOf, noteOf }: MedalListProps) {
  return (
    <ol className={className}>
      {goal.map((medal, metal) => {
        const state = stateOf(metal);
        const note = noteOf?.(metal);
        return (
          <li key={metal} data-state={state}>
            <Medal metal={metal} state={state} />
            <span>
              <span className="visually-hidden">
                {text.metals[metal]} ({text.states[state]}):{' '}
              </span>
              {text.terms(medal, shape)} {note && <small>{note}</small>}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
