// ImGui's triangles. Positions are in pixels from the top left.
uniform vec2 window_size;

in vec2 position;
in vec2 place_in_sheet;
in vec4 tint;

out vec2 in_sheet;
out vec4 shade;

void main() {
    in_sheet = place_in_sheet;
    shade = tint;
    gl_Position = vec4((position / window_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
