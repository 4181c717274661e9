#version 150 core

#pragma include fog.glsl

in vec3 local;
in vec3 world;
out vec4 fragment;
uniform sampler2D ground;
uniform sampler2D pattern;

void main() {
    vec4 texel = texture(ground, local.xz);
    float detail = texture(pattern, world.xz).g;
    if (texel.a < 0.5) {
        discard;
    }
    fragment = fogged(texel.rgb / texel.a * detail, world);
}
