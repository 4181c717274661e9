#version 150 core

#pragma include fog.glsl

in vec4 color; // Alpha is the blend weight of the pattern texture.
in vec2 onFace;
in vec3 world;
out vec4 fragment;
uniform sampler2D pattern;

void main() {
    fragment = fogged(color.rgb * mix(1.0, texture(pattern, onFace).r, color.a), world);
}
