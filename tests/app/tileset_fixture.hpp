#pragma once

#include "core/text.hpp"
#include "image/png.hpp"
#include "support/shell.hpp"

namespace wrn::test {

inline constexpr Color kSandColor = rgb(0xE0C080);
inline constexpr Color kWaterColor = rgb(0x2060C0);
inline constexpr Color kBrickColor = rgb(0xA03020);

/// The picture of `writeTileset`: a tile of 8 pixels in one colour for each terrain.
inline void writeTilesetPicture(const Sandbox& box, Color sand = kSandColor) {
    Image picture(24, 8);
    forEachTile(picture.bounds(),
                [&](Point p) { picture[p] = std::array{sand, kWaterColor, kBrickColor}[p.x / 8]; });
    box.write("art.png", encodePng(picture, ""));
}

/// Writes art.tsx, a corner set of Sand, Water and "Brick wall". It has no tile in which two of them meet.
inline void writeTileset(const Sandbox& box) {
    writeTilesetPicture(box);
    box.write("art.tsx", R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset name="art" tilewidth="8" tileheight="8" tilecount="3" columns="3">
 <image source="art.png" width="24" height="8"/>
 <wangsets><wangset name="ground" type="corner" tile="-1">
  <wangcolor name="Sand"/><wangcolor name="Water"/><wangcolor name="Brick wall"/>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
  <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
  <wangtile tileid="2" wangid="0,3,0,3,0,3,0,3"/>
 </wangset></wangsets>
</tileset>)");
}

}  // namespace wrn::test
