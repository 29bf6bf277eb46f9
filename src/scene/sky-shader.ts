import { CELLS } from './landscapes/landscape';

// `place` is measured in frame heights, from the table's far edge behind the tower.
export const vertexShader = /* glsl */ `
  uniform vec2 horizon, halfWindow;
  varying vec2 place;
  varying float upWindow;
  void main() {
    vec2 corner = vec2(position.x, position.y > 0.0 ? 1.0 : horizon.y - 0.02);
    place = (corner - horizon) * halfWindow;
    upWindow = corner.y;
    gl_Position = vec4(corner, 0.0, 1.0);
  }`;

// Colours here are as displayed: there is no lighting to convert them for.
export const fragmentShader = /* glsl */ `
  uniform sampler2D stencil;
  uniform vec3 glow, low, high, night, far, near, water;
  uniform float shore, scroll, windows, haze, power;
  varying vec2 place;
  varying float upWindow;

  const vec2 CELLS = vec2(${CELLS.across}, ${CELLS.up});
  const float LAND_HEIGHT = 0.34;
  const float SUN_RADIUS = 0.2;
  const vec3 SUN = vec3(1.0, 0.96, 0.78);
  const vec3 SMOG = vec3(0.62, 0.49, 0.4);
  const vec3 LAMP = vec3(1.0, 0.82, 0.42);

  float scatter(vec2 cell) {
    vec3 mixed = fract(cell.xyx * 0.1031);
    mixed += dot(mixed, mixed.yzx + 33.33);
    return fract((mixed.x + mixed.y) * mixed.z);
  }

  // The sun sets right behind the tower, which keeps its dark blocks against a bright sky.
  vec3 dusk(vec2 at) {
    float aside = at.x * at.x;
    float fromSun = at.y * 0.92 + 0.42 * aside / (0.7 + aside);
    vec3 colour = mix(glow, low, smoothstep(0.05, 0.42, fromSun));
    colour = mix(colour, high, smoothstep(0.28, 0.78, fromSun));
    return mix(colour, night, smoothstep(0.62, 1.3, fromSun));
  }

  // Long flat clouds, as a printer would cut them. Haze makes them fatter.
  float cloud(vec2 at) {
    float row = floor(at.y * 11.0);
    float along = (at.x + scroll * LAND_HEIGHT * CELLS.x / CELLS.y) * 1.1 + row * 0.37;
    float girth = scatter(vec2(floor(along) + 40.0, row)) - 0.55 + 0.6 * haze;
    vec2 within = 2.0 * fract(vec2(along, at.y * 11.0)) - 1.0;
    float thickness = girth * (1.0 - 1.6 * within.x * within.x);
    float inside = min(thickness, 0.9) - abs(within.y) * (within.y < 0.0 ? 3.0 : 1.0);
    return smoothstep(0.0, 0.08, inside) * step(3.0, row) * step(0.12, girth);
  }

  void main() {
    // Below the shore, the water mirrors all that is above it.
    float depth = max(shore - max(place.y, 0.0), 0.0);
    float wet = step(0.0001, depth);
    float ripple = sin(sqrt(depth) * 210.0 + 2.0 * sin(place.x * 23.0));
    vec2 at = vec2(place.x + ripple * depth * 0.25, max(place.y - shore, 0.0) + depth * 2.6);

    vec3 sky = dusk(at);
    sky = mix(sky, mix(glow, SMOG * 0.6, min(1.0, 1.7 * haze)), 0.3 * cloud(at));
    vec2 uv = vec2(at.x * CELLS.y / CELLS.x, at.y) / LAND_HEIGHT + vec2(scroll, 0.0);
    vec3 land = texture2D(stencil, uv).rgb;
    float sun = 1.0 - smoothstep(-0.002, 0.002, length(at - vec2(0.0, 0.07)) - SUN_RADIUS);
    vec3 colour = mix(sky, SUN, (0.8 - 0.4 * haze) * sun * (1.0 - min(1.0, 2.3 * land.r)));
    colour = mix(colour, far, land.r * 0.66);
    colour = mix(colour, mix(near, sky, 0.16 - 0.16 * uv.y), land.g);

    float smog = haze * (1.0 - 0.75 * smoothstep(0.0, 0.75, place.y));
    colour = mix(colour, SMOG * (0.6 + 0.4 * sky.r), smog * haze * 0.8);
    colour += LAMP * 0.2 * windows * power * land.g * max(0.0, 1.0 - 2.5 * uv.y);

    float lit = step(scatter(floor(fract(uv) * CELLS)), 0.1 + 0.9 * windows) * power;
    colour = mix(colour, LAMP, land.b * (0.05 + lit * (0.95 - 0.35 * haze)));
    colour = mix(colour, water, wet * (0.36 + 3.0 * depth + 0.08 * ripple));

    // The page's headings lie along the top of the window, and need a dark ground.
    colour = mix(colour, night, 0.75 * smoothstep(0.55, 1.0, upWindow));
    // A little noise hides the steps in the gradient.
    gl_FragColor = vec4(colour + (scatter(gl_FragCoord.xy) - 0.5) / 160.0, 1.0);
  }`;
