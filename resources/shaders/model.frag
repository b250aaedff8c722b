uniform sampler2D image;
uniform vec4 colour;

in vec3 uvAndLight;
#if MULTISAMPLED
centroid in float insideLight;
#endif
out vec4 pixel;

void main() {
    vec4 texel = texture(image, uvAndLight.xy);
#if MULTISAMPLED
    vec3 light = colour.rgb * insideLight;
#else
    vec3 light = colour.rgb * uvAndLight.z;
#endif
#if FULLBRIGHTS
    // The lower half of alpha's range is opacity and the upper half is how far the texel ignores light.
    light = mix(light, vec3(1.0), max(0.0, texel.a * 2.0 - 1.0));
    texel.a *= 2.0;
#endif
#if ALPHA_TEST
    if (texel.a <= 0.5) {
        discard;
    }
#endif
    pixel = vec4(texel.rgb * light, colour.a);
#if FOG != 0
    pixel.rgb = mix(fogTint, pixel.rgb, clarity());
#endif
}
