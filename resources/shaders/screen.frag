uniform sampler2D image;
// The frame's tint.
uniform vec4 colour;
uniform float exponent;

out vec4 pixel;

void main() {
#if TEXTURED
    vec3 drawn = texelFetch(image, ivec2(gl_FragCoord.xy), 0).rgb;
    pixel = vec4(pow(mix(drawn, colour.rgb, colour.a), vec3(exponent)), 1.0);
#else
    pixel = colour;
#endif
}
