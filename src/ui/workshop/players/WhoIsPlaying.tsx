import { clsx } from 'clsx';
import { Ruler } from 'lucide-react';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { CATALOGUE } from '../../../games/catalogue';
import { rememberSeats } from '../../../storage/people/seating';
import { household } from '../../../storage/people/stores';
import { Button } from '../../kit/Button';
import { goToWorkshop } from '../../kit/route';
import { SeatBadge, SeatThemes, seatThemeStyle, themeOf } from '../../kit/SeatBadge';
import { nameSeats, type NamedSeat } from '../../kit/seats';
import { Sheet } from '../../kit/Sheet';
import { looksOf } from '../../shelf/newcomers';
import { SeatChoices } from '../../shelf/SeatChoices';
import setUp from '../../shelf/SetUp.module.css';
import { PickField } from '../controls/Field';
import { GameChoice } from '../controls/GameChoice';
import { useDecks, type OfferedDeck } from '../decks';
import page from '../page.module.css';
import sheets from '../sheets.module.css';
import { WorkshopHeader } from '../WorkshopHeader';
import { Details } from './Details';
import styles from './players.module.css';
import { Recommendation } from './Recommendation';
import { TuneForTable } from './TuneForTable';
import { tuningJob } from './tuning';
import { useTable, type Table } from './use-table';
import { followSeats, setStacksLike, useWishes } from './wishes';
import { playersText as text } from './words/players';

function Hands({ table, named }: { readonly table: Table; readonly named: readonly NamedSeat[] }) {
  if (!table.questions.some(Boolean)) return null;
  return (
    <section className={sheets.group}>
      <h2>{text.hands.title}</h2>
      <div className={styles.hands}>
        {table.questions.map(
          (question, seat) =>
            question && (
              <div key={seat}>
                <SeatBadge seat={seat} />
                <PickField
                  label={text.hands.label(named[seat]!)}
                  choices={question.answers}
                  nameOf={(like) => text.hands.answers[like](question.person?.releases.length ?? 0)}
                  value={question.answer}
                  onChange={(like) => setStacksLike(question.key, like)}
                />
              </div>
            ),
        )}
      </div>
      <Button icon={Ruler} onClick={() => goToWorkshop('?lab&tool=hand')}>
        {text.hands.measure}
      </Button>
    </section>
  );
}

function Sheets({ decks }: { readonly decks: readonly OfferedDeck[] }) {
  const table = useTable(decks);
  const { game, choices, seats, recommended } = table;
  const entry = CATALOGUE[game];
  const named = nameSeats(seats);
  const themes = looksOf(choices, useStore(household).people).map((look) => themeOf(look)!);

  const from = useStore(tuningJob.store, ({ report }) => report?.from);
  const isOutdated = from !== undefined && JSON.stringify(from) !== JSON.stringify(recommended);
  const tuned = useStore(tuningJob.store, ({ report }) => (!isOutdated && report?.tuned) || null);
  useEffect(() => void (isOutdated && tuningJob.reset()), [isOutdated]);

  return (
    <SeatThemes value={themes}>
      <Sheet className={page.sheet} style={seatThemeStyle(themes)} aria-label={text.players}>
        <div className={sheets.body}>
          <div className={setUp.form}>
            <fieldset className={setUp.seats}>
              <legend>{text.players}</legend>
              <SeatChoices
                game={entry}
                seats={choices}
                named={named}
                profiles={[]}
                onChange={(changed) => {
                  followSeats(choices, changed);
                  rememberSeats(changed, entry.mostSeats);
                }}
              />
            </fieldset>
          </div>
          <Hands table={table} named={named} />
        </div>
      </Sheet>
      <Sheet className={page.sheet} style={seatThemeStyle(themes)} aria-label={text.advice.title}>
        <div className={sheets.body}>
          <GameChoice value={game} onChange={(id) => useWishes.setState({ game: id })} />
          <Recommendation table={table} named={named} tuned={tuned} />
          <TuneForTable from={recommended} />
          <Details table={table} named={named} decks={decks} tuned={tuned} />
        </div>
      </Sheet>
    </SeatThemes>
  );
}

export default function WhoIsPlaying() {
  const decks = useDecks(useWishes(({ game }) => game));
  return (
    <main className={clsx(page.page, styles.page)}>
      <WorkshopHeader part="players" />
      {decks && <Sheets decks={decks} />}
    </main>
  );
}
