uniform vec4 fog; // xyz is the fog center; w is the reciprocal of the fog range.
uniform vec3 horizon;

vec4 fogged(vec3 color, vec3 position) {
    return vec4(mix(color, horizon, smoothstep(0.4, 1.0, distance(position, fog.xyz) * fog.w)), 1.0);
}
