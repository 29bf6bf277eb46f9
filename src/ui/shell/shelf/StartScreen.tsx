import { Archive, Play, Settings } from 'lucide-react';
import { useCallback, useEffect, useState } from 'react';
import { GAME_IDS, type GameId } from '../../../games/catalogue';
import { listSaves, type SavedGame } from '../../../store/saved-games';
import { Button, ButtonRow } from '../../parts/Button';
import { SoloShelf } from '../../solo/SoloShelf';
import { savesText } from '../../text/saves';
import { settingsText } from '../../text/settings';
import { shellText } from '../../text/shell';
import { InstallNotices } from '../install/InstallNotices';
import { goToMatch } from '../route';
import { SettingsDialog } from '../settings/SettingsDialog';
import { GameBox } from './GameBox';
import { SavedGames, SaveLabel } from './SavedGames';
import { SetUp } from './SetUp';
import styles from './StartScreen.module.css';

export function StartScreen() {
  const [saves, setSaves] = useState<readonly SavedGame[]>([]);
  const [open, setOpen] = useState<GameId | 'saves' | 'settings' | null>(null);
  const close = () => setOpen(null);

  // Blocked storage holds no saves. The warning comes when there is a game to lose.
  const refresh = useCallback(() => void listSaves().then(setSaves, () => setSaves([])), []);
  useEffect(refresh, [refresh]);

  const unfinished = saves.find(({ summary }) => summary?.finished === false);

  return (
    <main className={styles.screen}>
      <header className={styles.masthead}>
        <h1>{shellText.product}</h1>
        <p>{shellText.tagline}</p>
      </header>

      <ButtonRow className={styles.saves}>
        {unfinished && (
          <Button
            tone="primary"
            icon={Play}
            className={styles.continue}
            onClick={() => goToMatch({ from: 'save', id: unfinished.id })}
          >
            <strong>{shellText.shelf.continue}</strong>
            <SaveLabel summary={unfinished.summary} />
          </Button>
        )}
        <Button icon={Archive} onClick={() => setOpen('saves')}>
          {savesText.button(saves.length)}
        </Button>
        <Button icon={Settings} onClick={() => setOpen('settings')}>
          {settingsText.title}
        </Button>
      </ButtonRow>
      <SoloShelf saves={saves} />

      <ul className={styles.shelf} aria-label={shellText.shelf.label}>
        {GAME_IDS.map((game) => (
          <GameBox key={game} game={game} leads={!unfinished} onOpen={() => setOpen(game)} />
        ))}
      </ul>

      <footer className={styles.credits}>
        <InstallNotices onExport={() => setOpen('saves')} />
        {GAME_IDS.map((game) => (
          <p key={game}>{shellText.games[game].credit}</p>
        ))}
      </footer>

      {open === 'saves' && <SavedGames saves={saves} onChange={refresh} onClose={close} />}
      {open === 'settings' && <SettingsDialog onClose={close} />}
      {open !== null && open !== 'saves' && open !== 'settings' && (
        <SetUp game={open} onClose={close} />
      )}
    </main>
  );
}
