#include "print/print_pages.hpp"

#include "core/text.hpp"
#include "looks/ink.hpp"
#include "pictures/picture.hpp"
#include "print/key_columns.hpp"
#include "print/map_sheets.hpp"
#include "print/print_legend.hpp"

namespace wrn {
namespace {

// In points, of which an inch has 72.
constexpr std::array kPortraitPages{Vec{595.276F, 841.89F}, Vec{612, 792}};  ///< By PageSize.
constexpr float kPageMargin = 36;
constexpr float kPageTitleEm = 18;
constexpr float kBetweenPageParts = 10;
/// The looks are made for a screen, whose points are smaller than a printer's.
constexpr float kScreenPoint = 0.6F;
/// It makes a room's number at least as large as the text of the key.
constexpr float kPrintedSignZoom = 1.25F;

// In points for each tile.
constexpr float kLargestPrintedScale = 28;
/// The key may shrink the map to this, and else goes on a page of its own.
constexpr float kLeastScaleBesideKey = 6;
/// Below this, which is 1.6 mm, the map is printed on sheets too.
constexpr float kLeastReadableScale = 4.5F;
constexpr float kSheetScale = 7;

/// A key with more entries fits on no page with a map, so it is not measured for one.
constexpr size_t kMostEntriesBesideMap = 120;

/// Where things go on a floor's first page.
struct PageLayout {
    bool landscape = false;
    Bounds map;
    float scale = 0;
    Bounds key{};
    int keyColumns = 0;  ///< 0 if the key is not on this page.
};

int columnsOnPage(bool landscape) {
    return landscape ? 4 : 3;
}

class FloorPages {
public:
    /// A preview has fewer pixels for each point than a printer, and so leaves out detail.
    FloorPages(const Export& job, float pixelsPerPoint)
        : view_(job, Medium::Paper), pixelsPerPoint_(pixelsPerPoint), crop_(cropOf(view_.map().tiles)) {
        if (view_.styling.layers.shows(Layer::Numbers)) entries_ = roomKey(view_.map(), job.cancel);
        layout_ = chooseLayout();
        if (layout_.scale < kLeastReadableScale)
            sheets_ =
                sheetsOf(view_.map().tiles, crop_, {layout_.map.width(), layout_.map.height()}, kSheetScale);
    }

    Artwork firstPage() const {
        Artwork page = blankPage(layout_.landscape, "");
        DisplayList& list = page.panels.front().list;
        addLegend(list, view_, bodyOf(layout_.landscape));
        if (layout_.keyColumns > 0) {
            Bounds rest = layout_.key;
            rest.min.y += keyFor(layout_.landscape).drawNext(list, layout_.key, layout_.keyColumns);
            addLinesForNotes(list, rest);
        }
        Styling styling = view_.styling;
        if (!sheets_.empty()) {
            for (const Layer layer : {Layer::Numbers, Layer::Tags, Layer::Contents})
                styling.layers.show(layer, false);
        }
        page.panels.push_back(mapPanel(styling, crop_, sheets_));
        return page;
    }

    void addAllTo(PdfWriter& pdf) const {
        pdf.addPage(firstPage());
        for (const MapSheet& sheet : sheets_) {
            Artwork page = blankPage(layout_.landscape, cat("Sheet ", sheet.name, " · "));
            addLegend(page.panels.front().list, view_, bodyOf(layout_.landscape));
            page.panels.push_back(mapPanel(view_.styling, sheet.area.grown(kSheetOverlapTiles), {}));
            pdf.addPage(page);
        }
        if (layout_.keyColumns > 0) return;
        for (KeyColumns key = keyFor(false); !key.done();) {
            Artwork page = blankPage(false, "Key · ");
            Bounds rest = bodyOf(false);
            rest.min.y += key.drawNext(page.panels.front().list, rest, columnsOnPage(false));
            addLinesForNotes(page.panels.front().list, rest);
            view_.job.cancel.check();
            pdf.addPage(page);
        }
    }

private:
    Vec pageSize(bool landscape) const {
        const Vec size = kPortraitPages[static_cast<size_t>(view_.job.page)];
        return landscape ? Vec{size.y, size.x} : size;
    }

    /// All that lies under the heading.
    Bounds bodyOf(bool landscape) const {
        Bounds body = Bounds{{}, pageSize(landscape)}.inset(kPageMargin);
        body.min.y += kPageTitleEm + kBetweenPageParts;
        return body;
    }

    float columnWidth(bool landscape) const {
        return (bodyOf(landscape).width() + KeyColumns::kGutter) / real(columnsOnPage(landscape)) -
               KeyColumns::kGutter;
    }

    KeyColumns keyFor(bool landscape) const {
        const auto noteOf = [&](const KeyEntry& entry) {
            if (entry.number == 0) return std::string();
            const auto sheet = std::ranges::find_if(
                sheets_, [&](const MapSheet& one) { return one.area.contains(entry.area.center()); });
            return cat(sheet != sheets_.end() ? sheet->name + " · " : "", entry.area.width * kFeetPerTile,
                       " × ", entry.area.height * kFeetPerTile, " ft");
        };
        return {entries_, columnWidth(landscape), noteOf, view_.job.cancel};
    }

    PageLayout withMapIn(Bounds space, bool landscape) const {
        return {landscape, space,
                std::min(kLargestPrintedScale, scaleToFit(crop_, {space.width(), space.height()}))};
    }

    /// The key under the map, and beside it in one or two columns, wherever it fits.
    std::vector<PageLayout> layoutsWithKey(Bounds space, bool landscape) const {
        std::vector<PageLayout> layouts;
        const KeyColumns key = keyFor(landscape);
        const auto add = [&](Bounds map, Bounds keySpace, int columns) {
            layouts.push_back(withMapIn(map, landscape));
            layouts.back().key = keySpace;
            layouts.back().keyColumns = columns;
        };
        const int across = columnsOnPage(landscape);
        if (const float height = key.heightIn(across, space.height()); height < space.height()) {
            // The key follows the map closely, and what is left over stays at the foot of the page.
            const float mostForMap = space.height() - height;
            const float bottom =
                space.min.y + std::min(mostForMap, withMapIn(space, landscape).scale * real(crop_.height) +
                                                       kBetweenPageParts);
            add({space.min, {space.max.x, bottom}}, {{space.min.x, bottom}, space.max + Vec{0, 1}}, across);
        }
        for (int columns = 1; columns <= across / 2; ++columns) {
            if (key.heightIn(columns, space.height()) > space.height()) continue;
            const float right = space.max.x - real(columns) * (columnWidth(landscape) + KeyColumns::kGutter);
            add({space.min, {right, space.max.y}}, {{right + KeyColumns::kGutter, space.min.y}, space.max},
                columns);
        }
        return layouts;
    }

    /// The layout with the largest map, of those with the key if one of them is good enough.
    PageLayout chooseLayout() const {
        // A page is turned only for a map this much larger, so that most pages of a book stand upright.
        constexpr float kWorthTurning = 1.08F;
        const auto keepBetter = [](PageLayout& best, const PageLayout& other) {
            if (other.scale > best.scale * (other.landscape && !best.landscape ? kWorthTurning : 1))
                best = other;
        };
        PageLayout alone;
        PageLayout withKey;
        for (const bool landscape : {false, true}) {
            Bounds space = bodyOf(landscape);
            DisplayList unused;
            space.max.y -= addLegend(unused, view_, space) + kBetweenPageParts;
            keepBetter(alone, withMapIn(space, landscape));
            if (entries_.empty() || entries_.size() > kMostEntriesBesideMap) continue;
            for (const PageLayout& layout : layoutsWithKey(space, landscape)) keepBetter(withKey, layout);
        }
        const bool costsLittle =
            withKey.scale * kWorthTurning >= alone.scale && withKey.scale >= kLeastReadableScale;
        return withKey.scale >= kLeastScaleBesideKey || costsLittle ? withKey : alone;
    }

    /// With its heading, in the first panel. `part` goes before the caption.
    Artwork blankPage(bool landscape, const std::string& part) const {
        const Palette& palette = paletteOf(Look::Ink);
        const Bounds whole{{}, pageSize(landscape)};
        const Bounds inside = whole.inset(kPageMargin);
        const bool titled = !view_.job.title.empty();
        DisplayList list;
        addHeading(list, Bounds::at(inside.min, {inside.width(), kPageTitleEm * kCapitalEms}),
                   titled ? view_.job.title : view_.floorName(), part + view_.caption(titled), kPageTitleEm,
                   palette);
        Path rule{.pen = {palette.text, 0.6F}};
        const Vec down{0, kPageTitleEm + 2};
        rule.addLine(inside.min + down, inside.point(1, 0) + down);
        list.emplace_back(std::move(rule));
        return {whole.max, rgb(0xFFFFFF), {{whole, std::move(list)}}};
    }

    /// An area of the map in the middle of its space, with the outlines of any sheets over it.
    Panel mapPanel(const Styling& styling, Rect area, std::span<const MapSheet> sheets) const {
        const float scale =
            std::min(kLargestPrintedScale, scaleToFit(area, {layout_.map.width(), layout_.map.height()}));
        const Vec size = vecOf({area.width, area.height}) * scale;
        const Bounds frame = Bounds::at(layout_.map.center() - size * 0.5F, size);
        Projection projection{
            .frame = {frame.min * (1 / kScreenPoint), frame.max * (1 / kScreenPoint)},
            .origin = (frame.min - vecOf(area.corner()) * scale) * (1 / kScreenPoint),
            .scale = scale / kScreenPoint,
            .signZoom = kPrintedSignZoom,
            .pixelsPerPoint = pixelsPerPoint_ * kScreenPoint,
            .textWidth = [](std::string_view text) { return measuredTextWidth(text, true); }};
        // Hatching that fine would print as grey, and fill the file.
        if (!sheets.empty()) projection.pixelsPerPoint = std::min(1.F, projection.pixelsPerPoint);
        DisplayList list = drawMap(view_.map(), styling, projection, view_.job.cancel);
        for (const MapSheet& sheet : sheets) {
            constexpr float kNameEm = 16;
            const Bounds bounds = projection.boundsOf(sheet.area.clipped(area));
            list.emplace_back(Plate{.bounds = bounds.inset(0.5F), .pen = {kRedInkColor, 1}});
            list.emplace_back(Label{.at = bounds.center(),
                                    .text = sheet.name,
                                    .size = kNameEm,
                                    .color = kRedInkColor,
                                    .maxWidth = bounds.width(),
                                    .halo = {rgb(0xFFFFFF), kNameEm / 3}});
        }
        return {frame, std::move(list), kScreenPoint};
    }

    AudienceView view_;
    float pixelsPerPoint_;
    Rect crop_;
    std::vector<KeyEntry> entries_;
    std::vector<MapSheet> sheets_;
    PageLayout layout_;
};

}  // namespace

void printFloor(const Export& job, PdfWriter& pdf) {
    constexpr float kPrinterPixelsPerPoint = 300.F / 72;
    FloorPages(job, kPrinterPixelsPerPoint).addAllTo(pdf);
}

Image firstPagePreview(const Export& job, Point most) {
    // A map keeps its detail where the page will have it, which takes no longer than one sheet does.
    constexpr float kPreviewPixelsPerPoint = 2;
    return fittedImage(FloorPages(job, kPreviewPixelsPerPoint).firstPage(), most, job.cancel);
}

}  // namespace wrn
