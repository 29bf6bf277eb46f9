import { Shuffle } from 'lucide-react';
import styles from './daily.module.css';
import { twistWords } from './share-text';

/** A daily game's twist, by its id. */
export default function TwistReminder({ twist }: { readonly twist: string }) {
  const words = twistWords(twist);
  if (!words) return null;
  return (
    <p className={styles.fact}>
      <Shuffle aria-hidden />
      <span>
        <strong>{words.name}</strong> {words.about}
      </span>
    </p>
  );
}
