layout(location = 0) in vec3 position;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColour;

uniform mat4 modelToClip;

out vec2 uv;
flat out vec4 colour;

void main() {
    gl_Position = modelToClip * vec4(position, 1.0);
#if FOG != 0
    passFog(gl_Position);
#endif
    uv = vertexUv;
    colour = vertexColour;
}
