import {
  Color,
  LinearSRGBColorSpace,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  Vector2,
  type Texture,
} from 'three';
import type { Shape } from '../physics/block';
import { city } from './landscapes/city';
import { island } from './landscapes/island';
import { stencilOf, type Landscape } from './landscapes/landscape';
import type { ScenePart } from './scene-part';
import { fragmentShader, vertexShader } from './sky-shader';

/** Each game's blocks stand before that game's own landscape, in the Lab and in free stacking too. */
const LANDSCAPES: Readonly<Record<Shape, Landscape>> = { hex: city, cube: island };

/** The dusk and the land, drawn flat behind the table's far edge. */
export function sky(): ScenePart {
  const colourUniforms = Object.keys(city.colours).map(
    (name) => [name, { value: new Color() }] as const,
  );
  const uniforms = {
    ...Object.fromEntries(colourUniforms),
    stencil: { value: null as Texture | null },
    shore: { value: 0 },
    horizon: { value: new Vector2() },
    halfWindow: { value: new Vector2() },
    scroll: { value: 0 },
    windows: { value: 0 },
    haze: { value: 0 },
    power: { value: 1 },
  };
  const backdrop = new Mesh(
    new PlaneGeometry(2, 2),
    new ShaderMaterial({ uniforms, vertexShader, fragmentShader, depthWrite: false }),
  );
  backdrop.frustumCulled = false;
  backdrop.renderOrder = -2;
  let painted: Landscape | null = null;

  function paint(landscape: Landscape): void {
    if (landscape === painted) return;
    painted = landscape;
    uniforms.stencil.value?.dispose();
    uniforms.stencil.value = stencilOf(landscape);
    uniforms.shore.value = landscape.shore;
    const colours: Readonly<Record<string, string>> = landscape.colours;
    // Naming the working colour space keeps three from converting them.
    for (const [name, { value }] of colourUniforms)
      value.setStyle(colours[name]!, LinearSRGBColorSpace);
  }

  return {
    object: backdrop,
    show({ form }, rig, { windows, haze, power }) {
      paint(LANDSCAPES[form.shape]);
      const { bearing, height, windowWidth, windowHeight } = rig.view;
      uniforms.horizon.value.copy(rig.farEdge().project(rig.camera));
      uniforms.halfWindow.value.set(windowWidth, windowHeight).divideScalar(2 * height);
      uniforms.scroll.value = 0.545 - bearing / (2 * Math.PI);
      uniforms.windows.value = windows;
      uniforms.haze.value = haze;
      uniforms.power.value = power;
    },
  };
}
