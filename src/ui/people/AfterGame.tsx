import { Trophy } from 'lucide-react';
import { useState } from 'react';
import { useStore } from 'zustand';
import type { TableSetup } from '../../match/setup';
import { personWith } from '../../storage/people/household';
import { household } from '../../storage/people/stores';
import { Button } from '../kit/Button';
import styles from './AfterGame.module.css';
import { FairerOffer } from './FairerOffer';
import PeopleDialog from './PeopleDialog';
import { StandingChip } from './StandingCard';
import { standingsOf } from './standings';
import { useGames } from './use-people';
import { peopleText as text } from './words/people';

/** Where a game leaves the people who played it, and how the next could be closer. */
export default function AfterGame({ setup }: { readonly setup: TableSetup }) {
  const known = useStore(household);
  const games = useGames();
  const [showsAll, setShowsAll] = useState(false);
  const played = setup.seats.map(({ person }) => person && personWith(known, person));
  const people = known.people.filter((person) => played.includes(person));
  if (!games || people.length === 0) return null;
  return (
    <section className={styles.after} aria-label={text.standings}>
      <div className={styles.people}>
        {standingsOf(known.people, games)
          .filter(({ person }) => people.includes(person))
          .map((standing) => (
            <StandingChip key={standing.person.id} standing={standing} />
          ))}
        <Button icon={Trophy} onClick={() => setShowsAll(true)}>
          {text.standings}
        </Button>
      </div>
      <FairerOffer among={people} game={setup.game} />
      {showsAll && <PeopleDialog onClose={() => setShowsAll(false)} />}
    </section>
  );
}
