import { Mesh, PlaneGeometry, ShaderMaterial, Vector2, type Texture } from 'three';
import type { ScenePart } from './scene-part';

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
    dispose() {
      top.geometry.dispose();
      top.material.dispose();
    },
  };
}
