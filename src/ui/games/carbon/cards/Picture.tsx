import clsx from 'clsx';
import styles from './Picture.module.css';

interface Props {
  readonly src: string | undefined;
  readonly className?: string;
}

/** An illustration, cropped to fill its positioned parent. */
export function Picture({ src, className }: Props) {
  return <img className={clsx(styles.picture, className)} src={src} alt="" draggable={false} />;
}
