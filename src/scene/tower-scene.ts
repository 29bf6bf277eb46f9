import { Scene, Vector2, WebGLRenderer } from 'three';
import { shallow } from 'zustand/vanilla/shallow';
import { CLEAR_EVENING, nextAmbience } from './ambience';
import { blocks, type Palette } from './blocks';
import type { CameraRig } from './camera-rig';
import { contactShadows } from './contact-shadows';
import { lighting } from './lighting';
import { BEST_QUALITY, QualityGovernor, type Quality } from './quality';
import type { SceneState, ScenePart } from './scene-part';
import { sky } from './sky';
import { buildingPlot, table, woodGrain } from './table';
import { xRay } from './x-ray';

/** More than this costs a great deal and shows next to nothing. */
const MOST_PIXEL_RATIO = 2;
/** A picture that has stood still this long is drawn once more, at its best. */
const STILL_SECONDS = 0.5;

/** Draws pictures on a canvas that fills the window, and only when they differ from the last. */
export class TowerScene {
  readonly #renderer: WebGLRenderer;
  readonly #scene = new Scene();
  readonly #parts: readonly ScenePart[];
  readonly #governor = new QualityGovernor();
  #ambience = CLEAR_EVENING;
  /** What is on the canvas. */
  #drawn: { readonly content: object; readonly quality: Quality } | null = null;
  #stillSeconds = Infinity;

  /** Gives `null` where the browser has no WebGL. */
  static open(canvas: HTMLCanvasElement, palette: Palette): TowerScene | null {
    const context = canvas.getContext('webgl2', { antialias: true, alpha: false });
    return context && new TowerScene(new WebGLRenderer({ canvas, context }), palette);
  }

  private constructor(renderer: WebGLRenderer, palette: Palette) {
    this.#renderer = renderer;
    const grain = woodGrain();
    this.#parts = [
      sky(),
      table(grain),
      lighting(),
      buildingPlot(),
      contactShadows(),
      blocks(grain, palette),
      xRay(),
    ];
    this.#scene.add(...this.#parts.map((part) => part.object));
    renderer.shadowMap.enabled = true;
    // three uploads everything again by itself, but the canvas comes back empty.
    renderer.domElement.addEventListener('webglcontextrestored', () => (this.#drawn = null));
  }

  /** The browser has taken the graphics context away, and may yet give it back. */
  get lost(): boolean {
    return this.#renderer.getContext().isContextLost();
  }

  /** Call it once a frame, with the time since the last call. */
  show(picture: SceneState, rig: CameraRig, seconds: number, reducedMotion: boolean): void {
    this.#ambience = nextAmbience(this.#ambience, picture, seconds, reducedMotion);
    if (this.lost) return;
    const { tableShift, ...rest } = picture;
    const pixelRatio = Math.min(devicePixelRatio, MOST_PIXEL_RATIO);
    const content = { ...rest, ...tableShift, ...this.#ambience, view: rig.view, pixelRatio };

    const changed = !shallow<object | undefined>(content, this.#drawn?.content);
    if (changed && this.#stillSeconds === 0) this.#governor.record(seconds);
    this.#stillSeconds = changed ? 0 : this.#stillSeconds + seconds;
    const quality = this.#stillSeconds > STILL_SECONDS ? BEST_QUALITY : this.#governor.quality;
    if (!changed && quality === this.#drawn?.quality) return;

    this.#resize(rig, pixelRatio * quality.resolution);
    for (const part of this.#parts) part.show(picture, rig, this.#ambience, quality);
    this.#renderer.render(this.#scene, rig.camera);
    this.#drawn = { content, quality };
  }

  #resize({ view }: CameraRig, pixelRatio: number): void {
    const size = new Vector2(view.windowWidth, view.windowHeight).multiplyScalar(pixelRatio).ceil();
    if (size.equals(this.#renderer.getSize(new Vector2()))) return;
    this.#renderer.setSize(size.x, size.y, false);
  }

  dispose(): void {
    this.#renderer.dispose();
    // This frees all that was uploaded. Browsers allow only a few contexts, and collect them slowly.
    if (!this.lost) this.#renderer.forceContextLoss();
  }
}
