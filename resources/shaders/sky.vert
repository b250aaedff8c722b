layout(location = 0) in vec3 position;

uniform mat4 modelToClip;
// Turns a position in model space into its direction from the eye, along the world's axes.
uniform mat4 modelToDirection;

invariant gl_Position;
out vec3 direction;

void main() {
    gl_Position = modelToClip * vec4(position, 1.0);
    direction = (modelToDirection * vec4(position, 1.0)).xyz;
}
