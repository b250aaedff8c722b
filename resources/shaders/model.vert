layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexUvAndLight;

uniform mat4 modelToClip;

out vec3 uvAndLight;

void main() {
    gl_Position = modelToClip * vec4(position, 1.0);
#if FOG != 0
    passFog(gl_Position);
#endif
    uvAndLight = vertexUvAndLight;
}
