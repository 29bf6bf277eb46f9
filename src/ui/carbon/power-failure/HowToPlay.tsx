import { DECK } from '../../../rules/carbon/power-failure/deck';
import { TERMS } from '../../../rules/carbon/power-failure/terms';
import { powerFailureText as text } from '../../text/power-failure';
import { shellText } from '../../text/shell';
import { RuleSheet } from '../rules/RuleSheet';

function HowToPlay() {
  const { credit } = shellText.games['power-failure'];
  return <RuleSheet text={text} deck={DECK} terms={TERMS} credit={credit} />;
}

export const chapters = [{ title: 'Rules', page: <HowToPlay /> }];
