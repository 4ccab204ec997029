// Paints a whole minefield in one pass. It has no branches and no filtered lookups, because
// software OpenGL pays for both at every pixel.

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

void main() {
    vec2 cell = floor(from_origin / pitch);
    vec2 in_cell = from_origin - cell * pitch;
    vec4 tile = texelFetch(tiles, ivec2(cell), 0);

    float half_side = (pitch - gap) / 2.0;
    vec2 into_corner = max(abs(in_cell - half_side) - (half_side - corner_radius), 0.0);
    float coverage = clamp(corner_radius + 0.5 - length(into_corner), 0.0, 1.0);

    colour = vec4(mix(background, with_symbol(tile.rgb, tile.a, in_cell), coverage), 1.0);
}
