import type { CarbonTypes } from '../../../rules/carbon/types';
import type { ScoreProps } from '../../kit/game-screen';
import { ScoreSheet } from '../carbon/table/ScoreSheet';
import { powerOnText as text } from './words/table';

export function Score(props: ScoreProps<CarbonTypes>) {
  return <ScoreSheet {...props} tieBreak={props.result.winners.length > 1 ? text.tie : null} />;
}
