// This precedes a vertex shader that is compiled with fog. FOG is a weather::FogLaw. The constants go on as flat
// outputs, which a driver without a graphics card reads faster than uniforms.
uniform vec3 fogColour;
// Fogging::terms.
uniform vec2 fogTerms;
// Turns a position in clip space into its offset from the eye, along the world's axes.
uniform mat3 clipToOffset;

flat out vec3 fogTint;
#if FOG < 4
out float fogDepth;
#else
out vec3 fogOffset;
flat out float fogMargin;
#endif

void passFog(vec4 clip) {
    fogTint = fogColour;
#if FOG == 1
    fogDepth = fogTerms.x + fogTerms.y * clip.w;
#elif FOG == 2
    fogDepth = fogTerms.x * clip.w;
#elif FOG == 3
    fogDepth = sqrt(fogTerms.x) * clip.w;
#else
    fogOffset = clipToOffset * clip.xyw * fogTerms.x;
    fogMargin = fogTerms.y;
#endif
}
