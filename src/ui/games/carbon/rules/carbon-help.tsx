import type { CarbonView } from '../../../../rules/carbon/view';
import type { Help } from '../../../kit/help/help';
import { Topic } from '../../../kit/help/Topic';
import { EditionContext, useEdition, type Edition } from '../edition';
import { carbonRulesText as text } from '../words/rules';
import { carbonShortcutsText as keys } from '../words/shortcuts';
import { CardsChapter } from './CardsChapter';
import { GoalChapter } from './GoalChapter';
import { ReferenceChapter } from './ReferenceChapter';
import type { Rulebook } from './rulebook';
import { TowerChapter } from './TowerChapter';
import { TurnChapter } from './TurnChapter';

function RulingsChapter({ own }: Rulebook) {
  return (
    <>
      <Topic {...text.rulings} rulings={[...text.rulings.rulings, ...own.rulings]} />
      <Topic {...text.houseRules} />
    </>
  );
}

function VariantsChapter({ terms }: Rulebook) {
  return (
    <>
      <Topic {...text.quick(terms, useEdition().words)} />
      <Topic {...text.headStart} />
    </>
  );
}

export function carbonHelp(edition: Edition, rulebook: Rulebook): Help {
  const titles = text.chapters;
  const chapters = [
    { title: titles.goal, Page: GoalChapter },
    { title: titles.turn, Page: TurnChapter },
    { title: titles.cards, Page: CardsChapter },
    { title: titles.tower, Page: TowerChapter },
    { title: titles.rulings, Page: RulingsChapter },
    { title: titles.variants, Page: VariantsChapter },
    { title: titles.reference, Page: ReferenceChapter },
  ];
  const chaptersOf = (book: Rulebook) =>
    chapters.map(({ title, Page }) => ({
      title,
      page: (
        <EditionContext value={edition}>
          <Page {...book} />
        </EditionContext>
      ),
    }));
  return {
    chapters: chaptersOf(rulebook),
    chaptersForOwnFile: ({ cardList, terms }: CarbonView) =>
      chaptersOf({ ...rulebook, deck: cardList, terms, isOwnDeck: true }),
    shortcuts: [keys.table, keys.tower(edition.shape)],
  };
}
