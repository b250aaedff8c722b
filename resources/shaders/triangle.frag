uniform sampler2D image;

in vec2 uv;
flat in vec4 colour;
out vec4 pixel;

void main() {
#if TEXTURED
    pixel = texture(image, uv) * colour;
#else
    pixel = colour;
#endif
#if ALPHA_TEST
    if (pixel.a <= 0.25) {
        discard;
    }
#endif
#if FOG != 0
    pixel.rgb = mix(fogTint, pixel.rgb, clarity());
#endif
}
