import { Archive, Settings, Smartphone, Users } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { GAME_IDS, TOWER_GAME_IDS, type GameId } from '../../games/catalogue';
import { OLD_ITEM_NAMES, readItem } from '../../storage/browser-storage';
import { BOXES } from '../games/boxes';
import { HelpDialog } from '../help/HelpDialog';
import { InstallNotices } from '../install/InstallNotices';
import { StorageNotice } from '../install/StorageNotice';
import { Button, IconButton } from '../kit/Button';
import { putSetUpInHistory, setUpInHistory } from '../kit/route';
import { savesText } from '../kit/words/saves';
import { shellText } from '../kit/words/shell';
import { Caveats } from '../settings/Caveats';
import { showWantedLanguage } from '../settings/change-language';
import { SettingsDialog } from '../settings/SettingsFields';
import { settingsText } from '../settings/words/settings';
import { SoloShelf } from '../solo/SoloShelf';
import { useProgress } from '../solo/use-progress';
import { GameBox } from './GameBox';
import styles from './StartScreen.module.css';
import { UpNext } from './UpNext';
import { useSaves } from './use-saves';

const SavedGames = lazy(async () => ({ default: (await import('./SavedGames')).SavedGames }));
const SetUp = lazy(async () => ({ default: (await import('./SetUp')).SetUp }));
const FamilyBand = lazy(() => import('../people/FamilyBand'));
const PeopleDialog = lazy(() => import('../people/PeopleDialog'));
const RoomBand = lazy(() => import('../lobby/RoomBand'));
const JoinDialog = lazy(() => import('../lobby/JoinDialog'));

/** A device that knows nobody loads nothing for them. */
const mayKnowPeople = () => (['people', ...OLD_ITEM_NAMES] as const).some(readItem);

type Open =
  | { readonly dialog: 'join' | 'people' | 'saves' | 'settings' }
  | { readonly dialog: 'set-up' | 'rules'; readonly game: GameId };

export function StartScreen() {
  const [saves, refresh] = useSaves();
  const [open, setOpen] = useState<Open | null>(() => {
    const game = setUpInHistory();
    return game ? { dialog: 'set-up', game } : null;
  });
  useEffect(() => putSetUpInHistory(open?.dialog === 'set-up' ? open.game : undefined), [open]);
  const close = () => setOpen(null);
  const showSetUp = (game: GameId) => setOpen({ dialog: 'set-up', game });
  const showPeople = () => setOpen({ dialog: 'people' });

  // One that was chosen in a game which a reload would have lost.
  useEffect(showWantedLanguage, []);

  const progress = useProgress(saves.games);

  const boxOf = (game: GameId) => (
    <GameBox
      key={game}
      game={game}
      leads={TOWER_GAME_IDS.includes(game)}
      onOpen={() => showSetUp(game)}
      onRules={() => setOpen({ dialog: 'rules', game })}
    />
  );

  return (
    <main className={styles.screen}>
      <header className={styles.masthead}>
        <hgroup className={styles.name}>
          <img src="./icon.svg" alt="" />
          <h1>{shellText.product}</h1>
          <p>{shellText.tagline}</p>
        </hgroup>
        {saves.state !== 'reading' && <UpNext saves={saves.games} progress={progress} />}
        <div className={styles.drawers}>
          <Button icon={Smartphone} onClick={() => setOpen({ dialog: 'join' })}>
            {shellText.shelf.join}
          </Button>
          <Button icon={Users} onClick={showPeople}>
            {shellText.shelf.people}
          </Button>
          <Button icon={Archive} onClick={() => setOpen({ dialog: 'saves' })}>
            {savesText.button(saves.games.length)}
          </Button>
          <IconButton
            label={settingsText.title}
            icon={Settings}
            onClick={() => setOpen({ dialog: 'settings' })}
          />
        </div>
      </header>

      <InstallNotices>
        <StorageNotice saves={saves.games} onRestore={refresh} />
      </InstallNotices>

      <div>
        <Suspense>{readItem('rooms') !== undefined && <RoomBand />}</Suspense>
        <Suspense>
          {mayKnowPeople() && (
            <FamilyBand changed={saves} onOpen={showPeople} onSetUp={showSetUp} />
          )}
        </Suspense>
      </div>

      <div className={styles.lead}>
        <ul className={styles.shelf} aria-label={shellText.shelf.label}>
          {TOWER_GAME_IDS.map(boxOf)}
        </ul>
        <SoloShelf saves={saves.games} progress={progress} />
      </div>

      <ul className={styles.lowerShelf} aria-label={shellText.shelf.more}>
        {GAME_IDS.filter((game) => !TOWER_GAME_IDS.includes(game)).map(boxOf)}
      </ul>

      <footer className={styles.footer}>
        <h2>{shellText.shelf.credits}</h2>
        <ul className={styles.credits}>
          {GAME_IDS.map((game) => (
            <li key={game}>{BOXES[game].credit}</li>
          ))}
        </ul>
        <Caveats />
      </footer>

      <Suspense>
        {open?.dialog === 'join' && <JoinDialog onClose={close} />}
        {open?.dialog === 'people' && <PeopleDialog onClose={close} />}
        {open?.dialog === 'saves' && (
          <SavedGames saves={saves} onChange={refresh} onClose={close} />
        )}
        {open?.dialog === 'set-up' && <SetUp game={open.game} onClose={close} />}
      </Suspense>
      {open?.dialog === 'settings' && <SettingsDialog onClose={close} />}
      {open?.dialog === 'rules' && <HelpDialog game={open.game} onClose={close} />}
    </main>
  );
}
