import { X } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { totalStars, type EnergySource } from '../../../../rules/carbon/cards';
import { effectiveDemand } from '../../../../rules/carbon/city-choice';
import type { CarbonView } from '../../../../rules/carbon/view';
import { IconButton } from '../../../kit/Button';
import { CommitButton } from '../../../kit/CommitButton';
import { Sheet } from '../../../kit/Sheet';
import { Refusal } from '../../../kit/table/Prompt';
import { useFrame } from '../../../kit/table/TableFrame';
import { ActionCardFace } from '../cards/ActionCardFace';
import { CardBack } from '../cards/CardBack';
import { CityCardFace } from '../cards/CityCardFace';
import { EnergyIcon } from '../cards/icons';
import type { Choice } from '../choice/choice';
import type { Outlook } from '../choice/outlook';
import type { Proposal } from '../choice/proposal';
import { plantCard } from '../reader/pages';
import { useCarbonTable } from '../table/use-carbon-table';
import { cardText } from '../words/cards';
import { refusalText } from '../words/refusals';
import { tableText } from '../words/table';
import { BlockCost } from './BlockCost';
import { ChoiceDetails } from './ChoiceDetails';
import styles from './ChoicePanel.module.css';

const text = tableText.panel;

function plantFace(view: CarbonView, source: EnergySource): ReactNode {
  const card = plantCard(view, source);
  return card && <ActionCardFace card={card} terms={view.terms} />;
}

function faceOf(view: CarbonView, choice: Choice): ReactNode {
  switch (choice.kind) {
    case 'supply':
    case 'hand':
      return <ActionCardFace card={choice.card} terms={view.terms} />;
    case 'plants':
      return plantFace(view, choice.source);
    case 'activation':
      return plantFace(view, choice.payment.source);
    case 'city':
      return <CityCardFace city={choice.city} demand={effectiveDemand(view, choice.city)} />;
    case 'deck':
      return <CardBack weather={view.weather} />;
    case 'claim':
    case 'pass':
    case 'seat':
    case 'discards':
      return null;
  }
}

function Enlargement({ choice }: { readonly choice: Choice }) {
  const face = faceOf(useCarbonTable().view, choice);
  return face && <div className={styles.enlargement}>{face}</div>;
}

/** The energy that a choice makes, and the cities that it reaches or falls short of. */
function Reach({ outlook }: { readonly outlook: Outlook }) {
  const { energy, gain, best, next } = outlook;
  const isSure = energy.least === energy.most;
  const names = best.map(cardText.cityName);
  return (
    <p data-part="reach">
      {!isSure && `${text.newWeather(energy.least, energy.most)} `}
      {isSure && gain > 0 && (
        <strong className={styles.figure} role="img" aria-label={text.gain(gain)}>
          +{gain}
          <EnergyIcon />{' '}
        </strong>
      )}
      {best.length > 0
        ? text.reaches(names, totalStars(best))
        : isSure && next && text.fallsShort(next.short, cardText.cityName(next.city))}
    </p>
  );
}

function Confirmation({ choice, proposal }: { choice: Choice; proposal: Proposal }) {
  const { client, words, seats, preview } = useCarbonTable();
  const { type, moves, refusal } = proposal;
  const verdict = useId();
  const { compact } = useFrame();
  const endsTurn = type === 'claim-cities' || type === 'pass';
  const idleFuel = type === 'build' && choice.kind === 'hand' && choice.card.type === 'resource';
  return (
    <div className={styles.confirmation}>
      <div id={verdict} aria-live="polite">
        {refusal && <Refusal>{refusalText(refusal, seats, words)}</Refusal>}
        {preview && type !== 'pass' && <BlockCost blocks={preview.blocks} />}
      </div>
      {!idleFuel && (
        <CommitButton
          data-confirms
          data-part="confirm"
          // On a small screen it may come up under the finger that summoned it.
          summoned={!endsTurn && !compact}
          refused={refusal !== null}
          aria-describedby={verdict}
          onCommit={() => client.play(...moves)}
        >
          {text.confirm[type]}
        </CommitButton>
      )}
    </div>
  );
}

/** The thing that was picked up, enlarged, with what it would cost and the button to do it. */
export function ChoicePanel({ choice }: { readonly choice: Choice }) {
  const { outlook, pick, propose } = useCarbonTable();
  const proposal = propose(choice);

  return (
    <section
      className={styles.panel}
      aria-label={text.label}
      tabIndex={-1}
      data-choice={choice.kind}
    >
      <Enlargement choice={choice} />
      <Sheet className={styles.sheet} data-part="choice">
        <div className={styles.details}>
          <ChoiceDetails choice={choice} />
          {outlook && <Reach outlook={outlook} />}
        </div>
        {proposal && <Confirmation choice={choice} proposal={proposal} />}
        {choice.kind !== 'claim' && (
          <IconButton
            className={styles.back}
            label={text.back}
            data-part="back"
            icon={X}
            onClick={() => pick(null)}
          />
        )}
      </Sheet>
    </section>
  );
}
