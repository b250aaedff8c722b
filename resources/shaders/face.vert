// STYLES is the number of lightmaps to sum; 0 for an unlit face.
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec2 vertexLuxel;
// The face's first light cell, then its cells across and down.
layout(location = 3) in ivec3 faceCells;
layout(location = 4) in uvec4 styles;
layout(location = 5) in vec3 normal;

uniform mat4 modelToClip;
// One over the texture's size, then the scroll in texels.
uniform vec3 texelMapping;
// The weights of the 256 light styles, four to a vector. Style 255 marks an unused layer and has weight 0.
uniform vec4 styleWeights[64];

invariant gl_Position;
out vec2 uv;
#if STYLES > 0
// The position in the lightmap, in 256ths of a light cell.
out vec2 luxel;
// The last luxel position each way, the first cell, and the cells in a row.
flat out ivec4 cells;
flat out vec4 weights;
#endif
#if DYNAMIC_LIGHTS
out vec3 point;
flat out vec3 faceNormal;
#endif

float weightOf(uint style) {
    return styleWeights[style >> 2u][style & 3u] / (255.0 * 256.0);
}

void main() {
    gl_Position = modelToClip * vec4(position, 1.0);
#if FOG != 0
    passFog(gl_Position);
#endif
    uv = (texel + vec2(texelMapping.z, 0.0)) * texelMapping.xy;
#if STYLES > 0
    luxel = vertexLuxel * 256.0;
    cells = ivec4(faceCells.yz * 256 - 1, faceCells.xy);
    weights = vec4(weightOf(styles.x), 0.0, 0.0, 0.0);
#endif
#if STYLES > 1
    weights.yzw = vec3(weightOf(styles.y), weightOf(styles.z), weightOf(styles.w));
#endif
#if DYNAMIC_LIGHTS
    point = position;
    faceNormal = normal;
#endif
}
