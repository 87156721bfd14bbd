#include "app/state/fog.hpp"

#include "looks/coloring.hpp"

namespace wrn {
namespace {

/// Floor fades out over this many tiles before the unseen. Walls do not, so that rooms keep their shape.
constexpr int kFadeTiles = 2;

/// Hermite's curve from 0 to 1.
float smoothStep(float share) {
    share = std::clamp(share, 0.F, 1.F);
    return share * share * (3 - 2 * share);
}

/// An unseen tile into which the way goes on, with no door before it.
bool isFrontier(const Play& play, Point tile) {
    const Tiles& tiles = play.known().map().tiles;
    const Knowledge& knowledge = play.walker().knowledge();
    if (!tiles.walkable(tile) || knowledge.seen(tile)) return false;
    return std::ranges::any_of(kSteps, [&](Point step) {
        return knowledge.seen(tile + step) && tiles.open[tile + step] && !tiles.doors[tile + step];
    });
}

/// The values in the middle of each tile, without the light's falling off.
Grid<Visibility> visibilityOfTiles(const Play& play, Rect area) {
    const Walker& walker = play.walker();
    Grid<Visibility> tiles(area.width, area.height);
    forEachTile(area.clipped(play.known().extent()), [&](Point tile) {
        if (walker.knowledge().seen(tile)) tiles[tile - area.corner()] = {1, walker.inView(tile) ? 1.F : 0.F};
    });
    forEachTile(area.grown(kFadeTiles).clipped(play.known().extent().grown(1)), [&](Point frontier) {
        if (!isFrontier(play, frontier)) return;
        forEachTile(Rect::of(frontier).grown(kFadeTiles).clipped(area), [&](Point tile) {
            float& known = tiles[tile - area.corner()].known;
            known = std::min(known, lengthOf(vecOf(tile - frontier)) / (kFadeTiles + 0.3F));
        });
    });
    return tiles;
}

Visibility between(Visibility a, Visibility b, float share) {
    return {a.known + (b.known - a.known) * share, a.lit + (b.lit - a.lit) * share};
}

}  // namespace

Grid<Visibility> visibilityOver(const Play& play, Rect area, int samples) {
    // The torch reaches a little past the radius of sight, so that all in view is lighter than what is
    // remembered.
    constexpr float kTorchReach = 1.3F;
    const Rect sampled = area.grown(1);
    const Grid<Visibility> tiles = visibilityOfTiles(play, sampled);
    const Vec torch = play.position() - vecOf(sampled.corner());
    const float reach = kTorchReach * real(play.walker().sight().radius + 1);

    Grid<Visibility> values(area.width * samples, area.height * samples);
    forEachTile(values.bounds(), [&](Point sample) {
        // In these terms the middle of each tile of `sampled` lies at whole numbers.
        const Vec at = (vecOf(sample) + Vec{0.5F, 0.5F}) * (1 / real(samples)) + Vec{0.5F, 0.5F};
        const Point first{static_cast<int>(at.x), static_cast<int>(at.y)};
        const auto along = [&](Point left) {
            return between(tiles[left], tiles[left + Point{1, 0}], at.x - real(first.x));
        };
        const Visibility even = between(along(first), along(first + Point{0, 1}), at.y - real(first.y));
        if (even.known == 0) return;
        constexpr float kUnseenBelow = 0.15F;  // Samples do not lie in the very middle of a tile.
        values[sample] = {smoothStep((even.known - kUnseenBelow) / (1 - 2 * kUnseenBelow)),
                          smoothStep(even.lit) * smoothStep(1 - lengthOf(at - torch) / reach)};
    });
    return values;
}

Color torchlightFor(Visibility visibility) {
    constexpr Color kMemory = rgb(0x333B50);
    constexpr Color kEmber = rgb(0x7E6049);
    constexpr Color kFlame = rgb(0xC69C68);
    const Color light = visibility.lit < 0.5F ? mixed(kMemory, kEmber, 2 * visibility.lit)
                                              : mixed(kEmber, kFlame, 2 * visibility.lit - 1);
    return shaded(light, visibility.known);
}

Color paperFogFor(Visibility visibility, Color paper) {
    constexpr float kRememberedInk = 0.42F;
    constexpr float kLitForFullInk = 0.25F;
    const float ink = std::lerp(kRememberedInk, 1.F, smoothStep(visibility.lit / kLitForFullInk));
    return withOpacity(paper, 1 - visibility.known * ink);
}

Image minimapOf(const Play& play, Rect area, Look look) {
    const bool onPaper = look == Look::Ink;
    const Color remembered = onPaper ? rgb(0xA9A18C) : rgb(0x5B6486);
    const Color inView = onPaper ? rgb(0x5E574A) : rgb(0xD9BC8C);
    const Color door = rgb(0xC9772E);
    const Tiles& tiles = play.known().map().tiles;
    Image minimap(area.width, area.height, kNoColor);
    forEachTile(area.clipped(play.known().extent()), [&](Point tile) {
        if (!tiles.open[tile] || !play.walker().knowledge().seen(tile)) return;
        minimap[tile - area.corner()] = tiles.doors[tile]            ? door
                                        : play.walker().inView(tile) ? inView
                                                                     : remembered;
    });
    return minimap;
}

}  // namespace wrn
