#version 330 core
// Second pass: the coloured tiles at any zoom.

uniform sampler2D colors;
uniform float pixelsPerTile;
uniform vec3 outlineColor;
uniform bool showGrid;
in vec2 tile;
out vec4 color;

// Bilinear filtering, with the blend between two tiles squeezed into `width` tiles round their border.
vec4 blended(float width) {
    vec2 border = floor(tile + 0.5);
    vec2 at = border + clamp((tile - border) / width, -0.5, 0.5);
    return textureLod(colors, at / vec2(textureSize(colors, 0)), 0.0);
}

void main() {
    vec2 size = vec2(textureSize(colors, 0));
    if (pixelsPerTile < 1.0) {
        // Many tiles to a pixel: their average, from the mipmaps, does not shimmer.
        color = vec4(textureLod(colors, tile / size, -log2(pixelsPerTile)).rgb, 1.0);
        return;
    }
    vec4 sharp = blended(1.0 / pixelsPerTile);
    color = vec4(sharp.rgb, 1.0);
    if (pixelsPerTile < 4.0) return;

    float outlinePixels = max(1.0, floor(pixelsPerTile * 0.15));
    float nearFloor = blended(2.0 * outlinePixels / pixelsPerTile).a;
    color.rgb = mix(color.rgb, outlineColor, min(1.0, nearFloor * 4.0 * outlinePixels) * (1.0 - sharp.a));

    if (showGrid) {
        vec2 line = 1.0 - min(fract(tile) * pixelsPerTile - 0.5, 1.0);
        color.rgb = mix(color.rgb, outlineColor, 0.5 * clamp(max(line.x, line.y), 0.0, 1.0));
    }
}
