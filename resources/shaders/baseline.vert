out vec2 uv;
out vec2 lightUv;

// A quad that fills the viewport, with its top edge three times as far away as its bottom edge.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    float depth = 1.0 + 2.0 * corner.y;
    gl_Position = vec4((corner * 2.0 - 1.0) * depth, depth - 0.5, depth);
    uv = vec2(gl_Position.x, 2.0 * depth);
    lightUv = vec2(gl_Position.x / 6.0 + 0.5, corner.y);
}
