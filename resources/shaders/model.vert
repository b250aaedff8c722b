layout(location = 0) in vec3 position;
layout(location = 1) in vec3 vertexUvAndLight;

uniform mat4 modelToClip;

out vec3 uvAndLight;
#if MULTISAMPLED
// The middle of a pixel may lie outside a thin triangle, where its light would run far past that of the corners.
centroid out float insideLight;
#endif

void main() {
    gl_Position = modelToClip * vec4(position, 1.0);
#if FOG != 0
    passFog(gl_Position);
#endif
    uvAndLight = vertexUvAndLight;
#if MULTISAMPLED
    insideLight = vertexUvAndLight.z;
#endif
}
