#version 150 core

in vec3 vertexPosition;
in vec4 vertexColor;
in vec2 vertexTexCoord;
out vec4 color;
out vec2 onFace;
out vec3 local;
out vec3 world;
uniform mat4 mvp;
uniform mat4 modelMatrix;

void main() {
    color = vertexColor;
    onFace = vertexTexCoord;
    local = vertexPosition;
    world = (modelMatrix * vec4(vertexPosition, 1.0)).xyz;
    gl_Position = mvp * vec4(vertexPosition, 1.0);
}
