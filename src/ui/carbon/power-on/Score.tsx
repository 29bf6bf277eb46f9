import type { CarbonTypes } from '../../../rules/carbon/types';
import type { ScoreProps } from '../../parts/game-screen';
import { powerOnText as text } from '../../text/power-on';
import { ScoreSheet } from '../table/ScoreSheet';

export function Score(props: ScoreProps<CarbonTypes>) {
  return <ScoreSheet {...props} tieBreak={props.result.winners.length > 1 ? text.tie : null} />;
}
