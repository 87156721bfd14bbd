#version 330 core
// First pass: one pixel for each tile, from the data texture (see texels.hpp). Alpha says where walls get an outline.

const int kRooms = 1, kHeatmap = 2, kZones = 3;
const uint kWall = 0u, kFloor = 1u, kDoor = 3u;
const uint kGained = 1u, kLost = 2u;
const uint kRemembered = 2u, kUnseen = 3u;

uniform usampler2D texels;
uniform int coloring;
uniform bool showChanges;
uniform float heatRange;
uniform float corridorShade;
uniform vec3 tileColors[4];
uniform vec3 roomColors[7];
uniform vec3 heatColors[8];
uniform vec3 changeColors[3];  // Same, gained, lost.
out vec4 color;

vec3 heat(float share) {
    float at = clamp(share, 0.0, 1.0) * 7.0;
    int stop = min(int(at), 6);
    return mix(heatColors[stop], heatColors[stop + 1], at - float(stop));
}

vec3 colorOf(uint kind, uint value) {
    if (kind == kWall || kind == kDoor) return tileColors[kind];
    if (coloring == kRooms && value > 0u) return roomColors[(value - 1u) % 7u];
    if (coloring == kZones && value > 0u) return roomColors[(value - 1u) % 7u] * (kind == kFloor ? 0.72 : 0.56);
    if (coloring == kRooms && kind != kFloor) return changeColors[0];
    if (coloring != kHeatmap) return tileColors[kind];
    vec3 known = value > 0u ? heat(float(value - 1u) / heatRange) : changeColors[0];
    return kind == kFloor ? known : known * corridorShade;
}

void main() {
    uint texel = texelFetch(texels, ivec2(gl_FragCoord.xy), 0).r;
    uint kind = texel & 3u, change = texel >> 2 & 3u, fog = texel >> 4 & 3u;
    vec3 wall = tileColors[kWall];
    color = vec4(colorOf(kind, texel >> 6), kind == kWall ? 0.0 : 1.0);

    if (showChanges && kind != kWall) color.rgb = mix(wall, changeColors[0], 0.6);
    if (change != 0u) color.rgb = change == kLost ? mix(wall, changeColors[kLost], 0.8) : changeColors[kGained];

    if (fog != 0u && kind == kWall) color.rgb = mix(wall, changeColors[0], 0.4);
    if (fog == kRemembered) color.rgb = mix(wall, color.rgb, 0.35);
    if (fog == kUnseen) color.rgb = wall;
    if (fog != 0u) color.a = 0.0;
}
