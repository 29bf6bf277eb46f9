import { Scale } from 'lucide-react';
import { useState } from 'react';
import type { GameId } from '../../games/catalogue';
import { setHelp } from '../../storage/people/people';
import type { Help, Person } from '../../storage/people/person';
import { Button } from '../kit/Button';
import { CommitButton } from '../kit/CommitButton';
import { fairerHelp, LOPSIDED_RUN, type Offer } from './fairer-help';
import styles from './FairerOffer.module.css';
import { describeStacking } from './HelpFields';
import { useGames, usePeople } from './use-people';
import { helpText } from './words/help';
import { peopleText } from './words/people';

const text = peopleText.offer;

function describe({ person, change }: Offer): string {
  return change.headStart === undefined
    ? describeStacking({ ...person.help, ...change })
    : helpText.headStarts[change.headStart]!;
}

/** The buttons have gone, and the keyboard needs somewhere to go on from. */
const takeOver = (element: HTMLElement | null) => element?.focus({ preventScroll: true });

interface FairerOfferProps {
  readonly among: readonly Person[];
  /** The game that they are about to play, if that is known. */
  readonly game?: GameId;
}

/** Shows nothing unless their results are lopsided. */
export function FairerOffer({ among, game }: FairerOfferProps) {
  const { nameOf } = usePeople();
  const offer = fairerHelp(among, useGames() ?? [], game);
  const [outcome, setOutcome] = useState('');

  if (outcome) {
    return (
      <output ref={takeOver} className={styles.offer} tabIndex={-1}>
        <Scale size="1.5em" aria-hidden /> <span>{outcome}</span>
      </output>
    );
  }
  if (!offer) return null;

  const { leader, trailer, person } = offer;
  const [name, help] = [nameOf(person), describe(offer)];
  const answer = (change: Partial<Help>, said: string) =>
    setOutcome(setHelp(person.id, change) ? said : peopleText.notStored);
  return (
    <section className={styles.offer} aria-label={text.title}>
      <Scale size="1.5em" aria-hidden />
      <span>{text.why(nameOf(leader), nameOf(trailer), LOPSIDED_RUN)}</span>
      <CommitButton onCommit={() => answer(offer.change, text.taken(name, help))}>
        {text.take(name, help)}
      </CommitButton>
      <Button onClick={() => answer({}, text.declined)}>{text.decline}</Button>
    </section>
  );
}
