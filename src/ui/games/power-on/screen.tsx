import type { CarbonTypes } from '../../../rules/carbon/types';
import type { ScoreProps } from '../../kit/game-screen';
import { carbonScreen } from '../carbon/carbon-screen';
import { ScoreSheet } from '../carbon/table/ScoreSheet';
import { edition } from './edition';
import { powerOnText as text } from './words/table';

function Score(props: ScoreProps<CarbonTypes>) {
  return <ScoreSheet {...props} tieBreak={props.result.winners.length > 1 ? text.tie : null} />;
}

export const screen = carbonScreen(edition, { Score });
