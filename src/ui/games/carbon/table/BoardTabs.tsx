import { FUELLED_SOURCES } from '../../../../rules/carbon/cards';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import { energySoFar } from '../../../../rules/carbon/energy';
import type { NamedSeat } from '../../../kit/seats';
import { goToPart, Tabs } from '../../../kit/table/Tabs';
import { useShortcuts } from '../../../kit/use-shortcuts';
import { choiceOf } from '../choice/choice';
import { tableText } from '../words/table';
import styles from './Table.module.css';
import { useCarbonTable, type CarbonTable } from './use-carbon-table';

const text = tableText.tabs;

function CitiesNote() {
  const { view } = useCarbonTable();
  const demands = view.cityRow.map((city) => effectiveDemand(view, city));
  return text.energy(energySoFar(view).total, demands.length > 0 ? Math.min(...demands) : 0);
}

function PlantsNote({ owner }: { readonly owner: NamedSeat }) {
  const { rules, view, propose } = useCarbonTable();
  const ready = FUELLED_SOURCES.some(
    (source) => propose(choiceOf(rules, view, { kind: 'plants', source }))?.refusal === null,
  );
  return ready ? <mark>{text.ready}</mark> : text.built(view.players[owner.seat]!.plants.length);
}

/** The board that the viewer has to see now, or `null` if any will do. */
export function boardNeeded({ view, choice }: CarbonTable): string | null {
  if (choice?.kind === 'claim') return 'cities';
  if (view.turn.seat !== view.viewer) return null;
  const opening = view.phase.step === 'action' && view.turn.actions.length === 0;
  return opening || view.phase.step === 'reward' ? 'supply' : null;
}

/** The tabs, and a key for each part of the table. */
export function BoardTabs({ owner }: { readonly owner: NamedSeat }) {
  const { view, choice, pick } = useCarbonTable();
  const { cities, supply, plants } = text.names;
  useShortcuts({ y: () => goToPart('[data-part=hand]'), r: () => goToPart('[data-part=seats]') });

  return (
    <Tabs
      className={styles.tabs}
      tabs={[
        { board: 'cities', name: cities, shortcut: 'c', note: <CitiesNote /> },
        { board: 'supply', name: supply, shortcut: 's', note: tableText.weather(view.weather) },
        { board: 'plants', name: plants, shortcut: 'p', note: <PlantsNote owner={owner} /> },
      ]}
      uncover={() => choice?.kind !== 'claim' && pick(null)}
    />
  );
}
