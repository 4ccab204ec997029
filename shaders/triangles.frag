uniform sampler2D sheet;  // the glyphs, and a white spot for all that is not text

in vec2 in_sheet;
in vec4 shade;
out vec4 colour;

void main() {
    colour = shade * texture(sheet, in_sheet);
}
