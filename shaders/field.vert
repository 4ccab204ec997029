// One quad over the part of the field that is on screen. All sizes are in pixels.
uniform vec2 window_size;
uniform vec4 area;
uniform vec2 origin;

out vec2 from_origin;

void main() {
    vec2 pixel = area.xy + area.zw * vec2(gl_VertexID & 1, gl_VertexID >> 1);
    from_origin = pixel - origin;
    gl_Position = vec4((pixel / window_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
