import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ActionCard } from '../../../../rules/carbon/cards';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import type { Target } from '../../../../rules/carbon/move';
import type { Seat } from '../../../../rules/core/contract';
import { Stepper } from '../../../kit/table/Stepper';
import { useFrame } from '../../../kit/table/TableFrame';
import { nextTarget, type ChoiceOf } from '../choice/choice';
import { rankedTargets } from '../choice/targets';
import { useCarbonTable, type CarbonTable } from '../table/use-carbon-table';
import { cardText } from '../words/cards';
import { tableText } from '../words/table';

const text = tableText.panel;

/** What the event would do to this rival. One that is refused, or does no harm, has their holdings. */
function describeRival(
  { view, words, preview }: CarbonTable,
  card: ActionCard,
  rival: Seat,
): string {
  const { plants, cityCount, owedDiscards } = view.players[rival]!;
  const effects = preview && card.type === 'event' ? card.effects : [];
  const harms = effects.flatMap(({ kind }) => {
    if (kind === 'rivalStacks') return text.wouldStack(preview!.auditBlocks[rival]!, words);
    if (kind !== 'rivalDiscards') return [];
    return text.wouldDiscard(preview!.owedDiscards[rival]! - owedDiscards);
  });
  return harms.join(' · ') || text.holdings(plants.length, cityCount);
}

function describe(table: CarbonTable, card: ActionCard, target: Target): [string, string] {
  const { view, words, seats, preview } = table;
  switch (target.kind) {
    case 'city': {
      const city = view.cityRow.find(({ id }) => id === target.city)!;
      const demands = [
        effectiveDemand(view, city),
        effectiveDemand(preview ?? view, city),
      ] as const;
      return [cardText.cityName(city), text.lowered(...demands)];
    }
    case 'rival':
      return [seats[target.rival]!.name, describeRival(table, card, target.rival)];
    case 'plant':
      return [
        cardText.name(
          view.supply.find(({ id }) => id === target.card)!,
          words,
        ),
        '',
      ];
  }
}

/** An event's target. It can also be tapped where it lies on the table. */
export function TargetStepper({ choice, target }: { choice: ChoiceOf<'hand'>; target: Target }) {
  const table = useCarbonTable();
  const { view, pick } = table;
  const { compact } = useFrame();
  const [name, detail] = describe(table, choice.card, target);
  return (
    <>
      {!compact && <p>{text.target[target.kind]}</p>}
      <Stepper
        back={text.previous}
        on={text.next}
        icons={[ChevronLeft, ChevronRight]}
        steps={rankedTargets(view, choice.card).length > 1}
        onStep={(by) => pick(nextTarget(view, choice, by))}
      >
        <strong>{name}</strong> {detail}
      </Stepper>
    </>
  );
}
