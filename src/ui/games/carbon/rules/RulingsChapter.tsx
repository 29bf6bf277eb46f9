import { Topic } from '../../../kit/help/Topic';
import { carbonRulesText as text } from '../words/rules';
import type { Rulebook } from './rulebook';

export function RulingsChapter({ own }: Rulebook) {
  return (
    <>
      <Topic {...text.rulings} rulings={[...text.rulings.rulings, ...own.rulings]} />
      <Topic {...text.houseRules} />
    </>
  );
}
