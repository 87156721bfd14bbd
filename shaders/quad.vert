#version 330 core
// One quad, without vertex data. Both uniforms are two opposite corners.

uniform vec4 clipCorners;
uniform vec4 tileCorners;
out vec2 tile;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    tile = mix(tileCorners.xy, tileCorners.zw, corner);
    gl_Position = vec4(mix(clipCorners.xy, clipCorners.zw, corner), 0.0, 1.0);
}
