import { TowerScene } from '../../scene/tower-scene';
import styles from './backdrop.module.css';
import type { StageState } from './stage-state';

const token = (name: string) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

/** The scene's canvas. It lives in the body, where no ancestor can clip it or lift it over the page. */
export class Backdrop {
  readonly #element = document.createElement('div');
  readonly #canvas = document.createElement('canvas');
  readonly #scene = TowerScene.open(this.#canvas, {
    carbon: token('carbon'),
    lamp: token('lamp'),
    alarm: token('alarm'),
  });

  constructor() {
    this.#element.className = styles.backdrop!;
    this.#element.ariaHidden = 'true';
    this.#element.append(this.#canvas);
    document.body.prepend(this.#element);
  }

  get graphics(): StageState['graphics'] {
    if (!this.#scene) return 'missing';
    return this.#scene.lost ? 'lost' : 'working';
  }

  show(...frame: Parameters<TowerScene['show']>): void {
    const hidden = this.graphics !== 'working';
    if (this.#canvas.hidden !== hidden) this.#canvas.hidden = hidden;
    this.#scene?.show(...frame);
  }

  dispose(): void {
    this.#scene?.dispose();
    this.#element.remove();
  }
}
