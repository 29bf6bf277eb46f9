import { Topic } from '../../help/Topic';
import { carbonRulesText as text } from '../../text/carbon-rules';
import type { Rulebook } from './rulebook';

export function RulingsChapter({ own, credit }: Rulebook) {
  return (
    <>
      <Topic {...text.rulings} points={[...text.rulings.points, ...own.rulings]} />
      <Topic {...text.houseRules} points={[...own.houseRules, ...text.houseRules.points]} />
      <Topic title={text.credit} paragraphs={[credit]} />
    </>
  );
}
