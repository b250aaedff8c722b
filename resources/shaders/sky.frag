in vec3 direction;
out vec4 pixel;

// The fog's colour, and its share of the sky.
uniform vec4 colour;

void finish(vec3 sky) {
#if VEILED
    sky = mix(sky, colour.rgb, colour.a);
#endif
    pixel = vec4(sky, 1.0);
}

#if LAYERED
uniform sampler2D image;
uniform sampler2D secondImage;
// How far the back layer has moved, in tiles. The front one moves twice as fast.
uniform float drift;

void main() {
    vec2 uv = normalize(direction * vec3(1.0, 1.0, 3.0)).xy * (378.0 / 128.0);
    vec4 front = texture(secondImage, uv + 2.0 * drift);
    finish(mix(texture(image, uv + drift).rgb, front.rgb, front.a));
}
#else
// The sky box is an array texture rather than a cube map, which software drivers sample far more slowly.
uniform sampler2DArray image;

void main() {
    vec3 size = abs(direction);
    // `side` holds the direction's right, down and forward parts, then the layer of that axis's positive side.
    vec4 side = size.x >= size.y ? vec4(-direction.y, -direction.z * sign(direction.x), direction.x, 0.0)
                                 : vec4(direction.x, -direction.z * sign(direction.y), direction.y, 2.0);
    if (size.z > max(size.x, size.y)) {
        side = vec4(-direction.y * sign(direction.z), direction.x, direction.z, 4.0);
    }
    vec2 uv = side.xy * (0.5 / side.z) + 0.5;
    finish(texture(image, vec3(uv, side.w + float(side.z < 0.0))).rgb);
}
#endif
