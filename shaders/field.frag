// Paints a whole minefield in one pass. It has no branches and no filtered lookups, because
// software OpenGL pays for both at every pixel. For the same reason the analysis overlay is a
// second build of it, with SHADED defined.

uniform sampler2D tiles;    // a texel for each cell: its colour, and its symbol in alpha
uniform sampler2D symbols;  // rows of eight squares, each `pitch` wide
uniform float pitch;
uniform float gap;
uniform float corner_radius;
uniform vec3 background;

in vec2 from_origin;
out vec4 colour;

vec3 with_symbol(vec3 surface, float symbol, vec2 in_cell) {
    float number = floor(symbol * 255.0 + 0.5);
    float row = floor(number / 8.0);
    vec4 ink = texelFetch(symbols, ivec2(in_cell + vec2(number - 8.0 * row, row) * pitch), 0);
    return mix(surface, ink.rgb, ink.a);
}

#ifdef SHADED
uniform sampler2D shades;  // a texel for each cell: kind, place on the ramp, left and right symbol
uniform vec3 ramp[3];
uniform vec3 hatching;
uniform vec3 cross_hatching;

// How much of a pixel the nearest of a set of diagonal lines covers.
float lines(float across) {
    float spacing = max(pitch / 3.0, 5.0);
    return clamp(spacing * (0.16 - abs(fract(across / spacing) - 0.5)) + 0.5, 0.0, 1.0);
}

vec3 shaded(vec3 surface, vec2 cell, vec2 in_cell) {
    vec4 shade = texelFetch(shades, ivec2(cell), 0);
    float kind = floor(shade.r * 255.0 + 0.5);
    vec3 on_ramp = mix(mix(ramp[0], ramp[1], min(shade.g * 2.0, 1.0)), ramp[2], max(shade.g * 2.0 - 1.0, 0.0));
    float rising = lines(in_cell.x + in_cell.y);
    float crossed = max(rising, lines(in_cell.x - in_cell.y));

    vec3 result = mix(surface, on_ramp, float(kind == 1.0));
    result = mix(result, hatching, float(kind == 2.0) * (0.25 + 0.5 * rising));
    result = mix(result, cross_hatching, float(kind == 3.0) * (0.15 + 0.3 * crossed));
    return with_symbol(result, mix(shade.b, shade.a, step(floor((pitch - gap) / 2.0), in_cell.x)), in_cell);
}
#endif

void main() {
    vec2 cell = floor(from_origin / pitch);
    vec2 in_cell = from_origin - cell * pitch;
    vec4 tile = texelFetch(tiles, ivec2(cell), 0);
    vec3 surface = tile.rgb;
#ifdef SHADED
    surface = shaded(surface, cell, in_cell);
#endif

    float half_side = (pitch - gap) / 2.0;
    vec2 into_corner = max(abs(in_cell - half_side) - (half_side - corner_radius), 0.0);
    float coverage = clamp(corner_radius + 0.5 - length(into_corner), 0.0, 1.0);

    colour = vec4(mix(background, with_symbol(surface, tile.a, in_cell), coverage), 1.0);
}
