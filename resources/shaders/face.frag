uniform sampler2D image;
// The light cells: for red, green and blue, a byte for each of four corners.
uniform usamplerBuffer secondImage;
uniform vec4 colour;
uniform float lightCap;
uniform float warpPhase;

in vec2 uv;
#if STYLES > 0
in vec2 luxel;
flat in ivec4 cells;
flat in vec4 weights;
#endif
out vec4 pixel;

#if DYNAMIC_LIGHTS
in vec3 point;
flat in vec3 faceNormal;
uniform int lightCount;
// Each light's origin in model space, then its radius.
uniform vec4 lightSpheres[32];
uniform vec3 lightColours[32];

vec3 dynamicLight() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < lightCount; ++i) {
        vec3 offset = lightSpheres[i].xyz - point;
        float across = dot(offset, faceNormal);
        sum += lightColours[i] * max(0.0, lightSpheres[i].w - abs(across) - length(offset - faceNormal * across));
    }
    return sum;
}
#endif

#if STYLES > 0
// Filters a light cell bilinearly, giving 0 to 255 * 256. One multiplication mixes both rows of corners.
vec3 filtered(int cell, uint across, float down) {
    uvec3 corners = texelFetch(secondImage, cell).rgb;
    uvec3 left = corners & 0x00FF00FFu;
    uvec3 rows = (left << 8) + (((corners >> 8) & 0x00FF00FFu) - left) * across;
    return mix(vec3(ivec3(rows & 0xFFFFu)), vec3(ivec3(rows >> 16)), down);
}

vec3 light() {
    ivec2 at = clamp(ivec2(luxel), ivec2(0), cells.xy);
    int cell = cells.z + (at.y >> 8) * cells.w + (at.x >> 8);
    uint across = uint(at.x & 255);
    float down = float(at.y & 255) / 256.0;
    vec3 sum = filtered(cell, across, down) * weights.x;
#if STYLES > 1
    int styleStep = cells.w * ((cells.y + 1) >> 8);
    sum += filtered(cell + styleStep, across, down) * weights.y;
#endif
#if STYLES > 2
    sum += filtered(cell + 2 * styleStep, across, down) * weights.z;
#endif
#if STYLES > 3
    sum += filtered(cell + 3 * styleStep, across, down) * weights.w;
#endif
#if DYNAMIC_LIGHTS
    sum += dynamicLight();
#endif
#if KEEPS_LIGHT_HUE
    return sum * (lightCap / max(max(sum.r, sum.g), max(sum.b, lightCap)));
#else
    return min(sum, lightCap);
#endif
}
#endif

void main() {
#if WARPED
    // The games shift vertices 64 texels apart by 8 sin(other / 8 + time). This is the smooth wave through them.
    const float radiansPerTile = 8.0 - 6.2831853;
    vec4 texel = texture(image, uv + 0.125 * sin(uv.yx * radiansPerTile + warpPhase));
#else
    vec4 texel = texture(image, uv);
#endif

#if FULLBRIGHTS
    // The lower half of alpha's range is opacity and the upper half is how far the texel ignores light.
    float glow = max(0.0, texel.a * 2.0 - 1.0);
    texel.a = min(1.0, texel.a * 2.0);
#endif
#if ALPHA_TEST
    if (texel.a <= 0.25) {
        discard;
    }
#endif

#if STYLES == 0
    pixel = texel * colour;
#else
    vec3 lit = light();
#if FULLBRIGHTS
    lit = mix(lit, vec3(1.0), glow);
#endif
#if FOGGED_TWICE
    float clear = clarity();
    vec3 veil = fogTint * (1.0 - clear);
    pixel = vec4((texel.rgb * clear + veil) * (lit * clear + veil), 1.0);
#else
    pixel = vec4(texel.rgb * lit, 1.0);
#endif
#endif
#if FOG != 0 && !FOGGED_TWICE
    pixel.rgb = mix(fogTint, pixel.rgb, clarity());
#endif
}
