import {
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RepeatWrapping,
  RingGeometry,
  ShaderMaterial,
  Vector2,
  type Texture,
} from 'three';
import { tilingNoise } from './noise';
import type { ScenePart } from './scene-part';
import { PLOT_RADIUS } from './shots';

const vertexShader = /* glsl */ `
  varying vec2 spot;
  varying float fromEdge;
  void main() {
    vec4 world = modelMatrix * vec4(position, 1.0);
    spot = world.xz;
    fromEdge = position.z * length(modelMatrix[2].xyz);
    gl_Position = projectionMatrix * viewMatrix * world;
  }`;

// Colours here are as displayed: there is no lighting to convert them for.
const fragmentShader = /* glsl */ `
  uniform sampler2D grain;
  uniform vec2 shift, lampAt;
  uniform float span, power, haze, windows;
  varying vec2 spot;
  varying float fromEdge;

  const float PLANK = 3.4;
  const vec3 UNDER_LAMP = vec3(1.0, 0.73, 0.46);
  const vec3 IN_SHADE = vec3(0.27, 0.16, 0.14);
  const vec3 WINDOW_LIGHT = vec3(1.0, 0.8, 0.4);
  const vec3 SOOT = vec3(0.8, 0.78, 0.82);
  const vec3 AFTERGLOW = vec3(0.86, 0.52, 0.38);

  void main() {
    vec2 wood = spot - shift;
    float across = wood.y / PLANK + 0.55;
    float plank = fract(floor(across) * 0.618);
    // The same grain at two sizes: one for the figure of a plank, and one that bears a close look.
    vec2 uv = wood * vec2(0.035, 0.13) + plank * 7.3;
    float light = mix(texture2D(grain, uv, -0.5).r, texture2D(grain, uv * vec2(5.3, 4.1), -1.0).r, 0.55);
    float toSeam = 0.5 - abs(fract(across) - 0.5);
    float seam = 1.0 - smoothstep(0.0, 0.004 + fwidth(across), toSeam);
    light = (0.2 + 0.74 * light + 0.12 * plank) * (1.0 - 0.35 * seam);

    vec2 away = (spot - lampAt) / span;
    float pool = 1.0 / (1.0 + 1.7 * dot(away, away));
    vec3 colour = mix(IN_SHADE, UNDER_LAMP, pool) * light;
    colour = mix(colour, SOOT * dot(colour, vec3(0.33)), 0.6 * haze);
    float edge = fromEdge / span;
    colour = mix(colour, AFTERGLOW, 0.2 * (1.0 - smoothstep(0.0, 0.45, edge)));
    colour += AFTERGLOW * 0.25 * (1.0 - smoothstep(0.008, 0.02, edge));
    // The lit windows shine on the polish, in streaks that follow the grain.
    colour += WINDOW_LIGHT * 0.5 * windows * power * light * (1.0 - smoothstep(0.0, 0.6, edge));
    gl_FragColor = vec4(colour, 1.0);
  }`;

/**
 * Oak planks in a pool of lamplight, which smog dulls and lit windows gild. The wood stays put while
 * its far edge faces the camera.
 */
export function table(grain: Texture): ScenePart {
  const uniforms = {
    grain: { value: grain },
    shift: { value: new Vector2() },
    lampAt: { value: new Vector2() },
    span: { value: 1 },
    power: { value: 1 },
    haze: { value: 0 },
    windows: { value: 0 },
  };
  const top = new Mesh(
    new PlaneGeometry().rotateX(-Math.PI / 2).translate(0, 0, 0.5),
    new ShaderMaterial({ uniforms, vertexShader, fragmentShader, depthWrite: false }),
  );
  top.renderOrder = -1;

  return {
    object: top,
    show({ tableShift }, rig, { power, haze, windows }) {
      const { x, z, bearing, span, radius, leeway } = rig.view;
      top.position.copy(rig.farEdge());
      top.rotation.y = bearing;
      top.scale.set(rig.camera.far * 2, 1, rig.camera.far);
      uniforms.shift.value.set(tableShift.x, tableShift.z);
      uniforms.lampAt.value.set(x, z);
      uniforms.span.value = span + Math.max(radius, leeway);
      uniforms.power.value = power;
      uniforms.haze.value = haze;
      uniforms.windows.value = windows;
    },
  };
}

const LINE_WIDTH = 0.04;
const SEGMENTS = 96;

/** A chalk ring on the empty table, anywhere in which the first block may be put down. */
export function buildingPlot(): ScenePart {
  const ring = new Mesh(
    new RingGeometry(PLOT_RADIUS - LINE_WIDTH, PLOT_RADIUS, SEGMENTS).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: 0xf7eedb, transparent: true, opacity: 0.6, depthWrite: false }),
  );
  ring.position.y = 0.004;
  return {
    object: ring,
    show({ poses, held }) {
      ring.visible = poses.length === 0 || held === 0;
    },
  };
}

const SIZE = 512;
const RINGS = 15;

/** How light the wood is at one spot: wandering growth rings, fibres, and broad patches. */
function lightness(u: number, v: number): number {
  const wander = tilingNoise(u, v, 2, 4) * 2.6 + tilingNoise(u, v, 5, 14) * 0.5;
  const ring = (v * RINGS + wander) % 1;
  const lateWood = ring < 0.82 ? (ring / 0.82) ** 3 : (1 - ring) / 0.18;
  const fibres = tilingNoise(u, v, 24, 220);
  return 1 - 0.3 * lateWood - 0.24 * fibres - 0.14 * tilingNoise(u, v, 2, 9);
}

/** A grey, tiling picture of wood, with the grain running along u. */
export function woodGrain(): DataTexture {
  const pixels = new Uint8Array(SIZE * SIZE * 4).fill(255);
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const grey = 255 * lightness((pixel % SIZE) / SIZE, Math.floor(pixel / SIZE) / SIZE);
    pixels[pixel * 4] = pixels[pixel * 4 + 1] = pixels[pixel * 4 + 2] = grey;
  }
  const texture = new DataTexture(pixels, SIZE, SIZE);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  texture.needsUpdate = true;
  return texture;
}
