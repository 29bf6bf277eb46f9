import type { CarbonTypes } from '../../../rules/carbon/types';
import type { ScoreProps } from '../../kit/game-screen';
import { carbonScreen } from '../carbon/carbon-screen';
import { ScoreSheet } from '../carbon/table/ScoreSheet';
import { edition } from './edition';
import { powerFailureText as text } from './words/table';

function Score(props: ScoreProps<CarbonTypes>) {
  const { scores, winners } = props.result;
  const level = scores.filter((stars) => stars === Math.max(...scores)).length > 1;
  const tieBreak = winners.length > 1 ? text.sharedWin : text.wonOnPlants;
  return <ScoreSheet {...props} tieBreak={level ? tieBreak : null} />;
}

export const screen = carbonScreen(edition, { Score });
