#version 150 core

in vec3 local;
out vec4 fragment;
uniform vec3 horizon;
uniform vec3 zenith;

void main() {
    fragment = vec4(mix(horizon, zenith, smoothstep(0.02, 0.7, normalize(local).y)), 1.0);
}
