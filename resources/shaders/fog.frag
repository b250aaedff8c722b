// This precedes a fragment shader that is compiled with fog.
flat in vec3 fogTint;
#if FOG < 4
in float fogDepth;
#else
in vec3 fogOffset;
flat in float fogMargin;
#endif

// exp(-8 x) to within 0.003, in fewer steps than a driver without a graphics card takes for exp.
float falloff(float x) {
    x = clamp(x, 0.0, 1.0);
    x = 1.0 + x * (0.44 * x - 1.0);
    x *= x;
    x *= x;
    return x * x;
}

// The share of the surface that shows through the fog.
float clarity() {
#if FOG == 1
    return clamp(fogDepth, 0.0, 1.0);
#elif FOG == 2
    return falloff(fogDepth);
#elif FOG == 3
    return falloff(fogDepth * fogDepth);
#elif FOG == 4
    return falloff(length(fogOffset));
#else
    vec2 parts = max(vec2(length(fogOffset.xy), abs(fogOffset.z)) - fogMargin, 0.0);
    return falloff(parts.x + parts.y);
#endif
}
