import { challengeOfSave } from '../../solo/challenges/order';
import { challengeTitles } from '../../solo/challenges/words/titles';
import { dailyOfSave } from '../../solo/daily';
import { isOnlyInMemory } from '../../storage/saves/pending-writes';
import type { SavedGame } from '../../storage/saves/save-summaries';
import { BOXES } from '../games/boxes';
import { nameSeats } from '../kit/seats';
import { tellApart } from '../kit/tell-apart';
import { savesText as text } from '../kit/words/saves';
import { soloText } from '../solo/words/solo';
import styles from './SavedGames.module.css';

interface Label {
  readonly table: string;
  readonly progress: string;
}

export function labelOf({ id, summary }: SavedGame): Label {
  if (!summary) return { table: text.damaged, progress: '' };
  const { game, seats, finished, round, savedAt } = summary;
  const [daily, challenge] = [dailyOfSave(id), challengeOfSave(id)];
  const occasion =
    (daily && soloText.daily.of(daily)) ??
    (challenge && soloText.challenges.of(challengeTitles[challenge]));
  const who = occasion ?? text.players(nameSeats(seats).map(({ name }) => name));
  const stage = finished ? text.finished : round && text.round(round);
  const when = isOnlyInMemory(id) ? text.unsaved : text.when(savedAt);
  return {
    table: `${BOXES[game].title} · ${who}`,
    progress: stage ? `${stage} · ${when}` : when,
  };
}

/** Saves that would read the same get a number on their second line, which is never cut short. */
export function labelsOf(saves: readonly SavedGame[]): Label[] {
  const labels = saves.map(labelOf);
  const numbered = tellApart(labels.map(({ table, progress }) => table + progress));
  return labels.map(({ table }, index) => ({
    table,
    progress: numbered[index]!.slice(table.length),
  }));
}

export function SaveLabel({ table, progress }: Label) {
  return (
    <span className={styles.label}>
      <span>{table}</span>
      <span>{progress}</span>
    </span>
  );
}
