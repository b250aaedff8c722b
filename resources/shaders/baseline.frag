uniform sampler2D image;
uniform sampler2D secondImage;

in vec2 uv;
in vec2 lightUv;
out vec4 pixel;

void main() {
    pixel = texture(image, uv) * texture(secondImage, lightUv);
}
