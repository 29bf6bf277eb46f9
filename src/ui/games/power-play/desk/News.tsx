import { sideStyle } from '../cards/sides';
import { latestNews } from '../log';
import { usePlaying } from '../plan/use-playing';
import styles from './Panel.module.css';

/** As many of the log's last lines as there is room for. */
export function News() {
  const { view, log, seats } = usePlaying();
  return (
    <ol className={styles.news} data-part="news">
      {latestNews(log, seats).map(({ seat, text }, age) => (
        <li key={age} style={sideStyle(seat === null ? null : view.players[seat]!.faction)}>
          <span />
          {text}
        </li>
      ))}
    </ol>
  );
}
