import { Handshake, Trophy, ZapOff } from 'lucide-react';
import { soloText as text } from '../words/solo';
import type { Daily } from './dailies';
import styles from './record.module.css';

const MOST_DAYS = 7;
const ICONS = { won: Trophy, shared: Handshake, lost: ZapOff };

export function LatestDailies({ dailies }: { readonly dailies: readonly Daily[] }) {
  if (dailies.length === 0) return null;
  return (
    <section className={styles.dailies}>
      <h3>{text.record.dailies}</h3>
      <ol>
        {dailies.slice(0, MOST_DAYS).map(({ day, result }) => {
          const Icon = ICONS[result.outcome];
          return (
            <li key={day} data-outcome={result.outcome}>
              <Icon aria-hidden />
              <span>
                <strong>{text.daily.day(day)}</strong> {text.daily.result(result)}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
