#include "pictures/picture.hpp"

#include "image/png.hpp"
#include "image/raster.hpp"
#include "looks/board_cells.hpp"
#include "looks/stone.hpp"
#include "pictures/artwork_svg.hpp"
#include "pictures/svg.hpp"
#include "serial/document.hpp"
#include "serial/json.hpp"

namespace wrn {
namespace {

/// The outer wall alone is too thin for the hatching and the letters of locks.
constexpr int kInkMarginTiles = 1;
/// A title's size, as a share of the picture's width.
constexpr float kTitleShare = 1.F / 46;
/// The height of the heading, in sizes of its title.
constexpr float kHeadingEms = 2.2F;

bool hasMargin(const ExportOptions& options, Medium medium) {
    return options.styling.look == Look::Ink && medium == Medium::Screen;
}

/// The tiles that the picture covers, in the map's own coordinates. The heading takes whole rows, so that the
/// grid still starts at the picture's corner.
Rect pictureArea(const ExportOptions& options, Medium medium, Rect area, bool mayBeBoard) {
    // The board's cells have letters and numbers round them.
    if (mayBeBoard && medium == Medium::Screen && stylingFor(options, medium).layers.shows(Layer::Board))
        area = area.grown(
            static_cast<int>(std::ceil(kBoardMargin / real(std::min(options.tileSize, kUsualTileSize)))));
    if (!hasMargin(options, medium)) return area;
    area = area.grown(kInkMarginTiles);
    const int rows =
        options.title.empty() ? 0 : static_cast<int>(std::ceil(real(area.width) * kTitleShare * kHeadingEms));
    return {area.x, area.y - rows, area.width, area.height + rows};
}

Rect pictureArea(const AudienceView& view) {
    const Dungeon& map = view.map();
    // Most of a board's cells are unused, and would leave half of the paper blank.
    const bool cropped =
        map.board && hasMargin(view.job, view.medium) && !view.styling.layers.shows(Layer::Board);
    const Rect area = cropped ? cropOf(map.tiles).clipped(map.tiles.bounds()) : map.tiles.bounds();
    return pictureArea(view.job, view.medium, area, map.board.has_value());
}

/// The whole picture, with a point for each of its pixels.
Projection pictureProjection(const AudienceView& view) {
    return Projection::of(pictureArea(view), real(view.job.tileSize));
}

Bounds boundsOfPixels(Rect pixels) {
    return Bounds::at(vecOf(pixels.corner()), vecOf({pixels.width, pixels.height}));
}

/// What lies in the projection's frame.
Artwork pictureArtwork(const AudienceView& view, const Styling& styling, const Projection& projection) {
    const Bounds whole = projection.boundsOf(pictureArea(view));
    const Palette& palette = paletteOf(view.styling.look);
    DisplayList list = drawMap(view.map(), styling, projection, view.job.cancel);
    if (hasMargin(view.job, view.medium) && !view.job.title.empty()) {
        const float size = whole.width() * kTitleShare;
        const float indent = (kInkMarginTiles + 1) * projection.scale;
        addHeading(list, {{indent, 0}, {whole.max.x - indent, size * kHeadingEms}}, view.job.title,
                   view.caption(), size, palette);
    }
    Artwork artwork{whole.max, palette[Tile::Wall]};
    artwork.panels.push_back({whole, std::move(list)});
    return artwork;
}

/// Draws the picture in blocks of at most `side` pixels, and calls `visit` with each block and its artwork.
template <class Visit>
void forEachBlock(const AudienceView& view, int side, const Visit& visit) {
    // The floor in ink is one path. That of more tiles is too long for libxml2, and Cairo takes seconds over
    // it, in which it cannot be cancelled.
    constexpr int kMostInkTiles = 256;
    constexpr int kLeastSide = 1024;
    // A label may reach this many tiles into a block from outside it.
    constexpr int kReachTiles = 8;
    const int tileSize = view.job.tileSize;
    if (view.styling.look == Look::Ink) side = std::min(side, std::max(kLeastSide, kMostInkTiles * tileSize));
    const Rect area = pictureArea(view);
    const Rect whole{0, 0, area.width * tileSize, area.height * tileSize};
    Projection projection = pictureProjection(view);
    for (int y = 0; y < whole.height; y += side) {
        for (int x = 0; x < whole.width; x += side) {
            const Rect block = Rect{x, y, side, side}.clipped(whole);
            projection.frame = boundsOfPixels(block.grown(kReachTiles * tileSize).clipped(whole));
            visit(block, pictureArtwork(view, view.styling, projection));
        }
    }
}

}  // namespace

Rect cropOf(const Tiles& tiles) {
    constexpr int kRockTiles = 2;
    Rect open;
    tiles.open.forEach(
        [&](Point tile) { open = open.empty() ? Rect::of(tile) : open.joined(Rect::of(tile)); });
    return (open.empty() ? tiles.bounds() : open).grown(kRockTiles);
}

bool isPlainPicture(const ExportOptions& options) {
    return options.styling.look == Look::Flat && !options.layersChosen;
}

Point pictureTiles(const ExportOptions& options, Medium medium, Point mapSize) {
    const Rect area = pictureArea(options, medium, {0, 0, mapSize.x, mapSize.y}, true);
    return {area.width, area.height};
}

bool mayHaveText(const ExportOptions& options, Medium medium) {
    if (isPlainPicture(options)) return false;
    const Styling styling = stylingFor(options, medium);
    const auto shows = [&](Layer layer) { return styling.layers.shows(layer); };
    // Sprites have no letters, and nor have the stairs in ink.
    const bool sprites =
        styling.look == Look::Stone && showsSprites(Projection::of({}, real(options.tileSize)));
    const bool lettered = shows(Layer::Contents) || (shows(Layer::Ends) && styling.look != Look::Ink);
    return (hasMargin(options, medium) && !options.title.empty()) || shows(Layer::Numbers) ||
           shows(Layer::Tags) || shows(Layer::Board) || (lettered && !sprites);
}

Image pictureImage(const AudienceView& view) {
    const int tileSize = view.job.tileSize;
    if (isPlainPicture(view.job)) return tilesImage(view.map().tiles, tileSize);

    // Larger blocks need more memory, and smaller ones repeat more of the work that a layer does on the whole
    // map.
    constexpr int kBlockSide = 4096;
    const Rect area = pictureArea(view);
    Image image(area.width * tileSize, area.height * tileSize);
    forEachBlock(view, kBlockSide, [&](Rect block, const Artwork& artwork) {
        paintArtwork(artwork, image, block, 1, view.job.cancel);
    });
    return image;
}

Image picturePreview(const AudienceView& view, Point most) {
    // Up to this many tiles, the map is drawn with enough pixels for its detail and then scaled down. A
    // larger one is drawn at the preview's own scale, where the detail drops away.
    constexpr int kMostTilesInDetail = 400 * 400;
    constexpr float kPixelsForOutlines = 4;
    const Rect area = pictureArea(view);
    const float pixelsPerTile = fittingScale(vecOf({area.width, area.height}), most);
    const float drawnPixels =
        std::max(2 * pixelsPerTile, area.area() <= kMostTilesInDetail ? kPixelsForOutlines : 0);
    Projection projection = pictureProjection(view);
    projection.pixelsPerPoint = std::min(1.F, drawnPixels / projection.scale);
    // Text could not be read at less than this, and a huge map has a great deal of it.
    constexpr float kPixelsForText = 2;
    Styling styling = view.styling;
    if (pixelsPerTile < kPixelsForText) {
        for (const Layer layer : {Layer::Numbers, Layer::Tags, Layer::Contents})
            styling.layers.show(layer, false);
    }
    return fittedImage(pictureArtwork(view, styling, projection), most, view.job.cancel);
}

Image plainPreview(const AudienceView& view, Point most) {
    const Tiles& tiles = view.map().tiles;
    const Bounds whole{{}, vecOf({tiles.width(), tiles.height()})};
    const Picture picture{whole, std::make_shared<Image>(tilesImage(tiles, 1))};
    return fittedImage({whole.max, kDarkPalette[Tile::Wall], {{whole, {picture}}}}, most, view.job.cancel);
}

std::string picturePng(const Export& job) {
    const AudienceView view(job, Medium::Screen);
    Document document;
    document.recipe = job.map.recipe;
    return encodePng(pictureImage(view), view.carriesRecipe() ? documentJson(document) : "", job.cancel);
}

std::string pictureSvg(const Export& job) {
    const AudienceView view(job, Medium::Screen);
    if (isPlainPicture(job)) return mapSvg(view.map(), job.tileSize, view.carriesRecipe());
    Artwork whole{pictureProjection(view).frame.max, paletteOf(view.styling.look)[Tile::Wall]};
    forEachBlock(view, kMaxImageSide, [&](Rect block, Artwork part) {
        // Blocks overlap by a pixel, so that a viewer shows no seam between them.
        whole.panels.push_back({boundsOfPixels(block.grown(1)), std::move(part.panels.front().list)});
    });
    return artworkSvg(whole, hasMargin(job, view.medium) ? job.title : "",
                      view.carriesRecipe() ? jsonText(recipeJson(job.map.recipe)) : "", job.cancel);
}

float fittingScale(Vec size, Point most) {
    return std::min(real(std::max(1, most.x)) / size.x, real(std::max(1, most.y)) / size.y);
}

Image fittedImage(const Artwork& artwork, Point most, Cancel cancel) {
    const float scale = fittingScale(artwork.size, most);
    const auto pixels = [&](float points) {
        return std::max(1, static_cast<int>(std::lround(points * scale)));
    };
    Image image(pixels(artwork.size.x), pixels(artwork.size.y));
    paintArtwork(artwork, image, image.bounds(), scale, cancel);
    return image;
}

}  // namespace wrn
