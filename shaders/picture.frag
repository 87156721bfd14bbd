#version 330 core
// A picture at any zoom. Enlarged pixels stay square, with one smooth pixel between them.

uniform sampler2D picture;
uniform float zoom;  // Pixels of the screen for each of the picture.
in vec2 tile;        // Here, the place in the picture's pixels.
out vec4 color;

void main() {
    vec2 border = floor(tile + 0.5);
    vec2 at = border + clamp((tile - border) * max(zoom, 1.0), -0.5, 0.5);
    color = vec4(textureLod(picture, at / vec2(textureSize(picture, 0)), 0.0).rgb, 1.0);
}
