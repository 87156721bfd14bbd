#include "print/key_columns.hpp"

#include "core/text.hpp"
#include "looks/ink.hpp"
#include "looks/looks.hpp"
#include "pictures/backend.hpp"

namespace wrn {
namespace {

// In points.
constexpr float kKeyHeadingEm = 8.5F;
constexpr float kKeyTextEm = 7.5F;
constexpr float kKeyNoteEm = 6.5F;
constexpr float kKeyLineHeight = 10;
constexpr float kAboveKeyHeading = 7.5F;  ///< It holds the rule between two entries.
constexpr float kAfterKeyNumber = 6;
constexpr float kHangingIndent = 6;

}  // namespace

float KeyColumns::Row::height() const {
    return heads ? kAboveKeyHeading + kKeyLineHeight + 1 : kKeyLineHeight;
}

KeyColumns::KeyColumns(std::span<const KeyEntry> entries, float width,
                       const std::function<std::string(const KeyEntry&)>& noteOf, Cancel cancel)
    : width_(width) {
    int largest = 0;
    for (const KeyEntry& entry : entries) largest = std::max(largest, entry.number);
    numberWidth_ = largest > 0 ? estimatedTextWidth(cat(largest)) * kKeyHeadingEm + kAfterKeyNumber + 1 : 0;
    const float textWidth = width - numberWidth_;
    // What goes on in a second line hangs.
    const auto addLines = [&](const std::string& text, bool stressed) {
        float indent = 0;
        for (std::string& line : wrappedLines(text, (textWidth - kHangingIndent) / kKeyTextEm)) {
            rows_.push_back({.text = std::move(line), .stressed = stressed, .indent = indent});
            indent = kHangingIndent;
        }
    };
    for (const KeyEntry& entry : entries) {
        cancel.check();
        // A heading shrinks a little to fit beside its note. One that is longer still goes under it.
        constexpr float kLeastHeadingShare = 0.8F;
        const std::string note = noteOf(entry);
        const float space = textWidth - estimatedTextWidth(note) * kKeyNoteEm;
        const bool fits =
            measuredTextWidth(entry.heading, true) * kKeyHeadingEm * kLeastHeadingShare <= space;
        rows_.push_back(
            {.text = fits ? entry.heading : "Room", .heads = true, .number = entry.number, .note = note});
        if (!fits) addLines(entry.heading, false);
        for (const KeyLine& line : entry.lines) addLines(line.text, line.stressed);
    }
}

size_t KeyColumns::endOfColumn(size_t first, float height, float most) const {
    float used = 0;
    size_t row = first;
    while (row < rows_.size()) {
        size_t end = row + 1;
        float entryHeight = rows_[row].height();
        for (; end < rows_.size() && !rows_[end].heads; ++end) entryHeight += rows_[end].height();
        if (used + entryHeight > height) {
            if (entryHeight <= most || used + rows_[row].height() + kKeyLineHeight > height) return row;
            for (; used + rows_[row].height() <= height; ++row) used += rows_[row].height();
            return row;
        }
        used += entryHeight;
        row = end;
    }
    return row;
}

float KeyColumns::heightIn(int columns, float most) const {
    for (int height = 0; real(height) <= most; ++height) {
        size_t row = next_;
        for (int column = 0; column < columns; ++column) row = endOfColumn(row, real(height), most);
        if (row == rows_.size()) return real(height);
    }
    return most + 1;
}

float KeyColumns::drawNext(DisplayList& list, Bounds space, int columns) {
    const float height = std::min(space.height(), heightIn(columns, space.height()));
    for (int column = 0; column < columns; ++column) {
        Vec corner = space.min + Vec{real(column) * (width_ + kGutter), 0};
        for (const size_t end = endOfColumn(next_, height, space.height()); next_ < end; ++next_) {
            drawRow(list, rows_[next_], corner, corner.y == space.min.y);
            corner.y += rows_[next_].height();
        }
    }
    return height;
}

void KeyColumns::drawRow(DisplayList& list, const Row& row, Vec corner, bool topmost) const {
    constexpr float kBelowBaseline = 2.2F;
    const Palette& palette = paletteOf(Look::Ink);
    const float baseline = corner.y + row.height() - kBelowBaseline - (row.heads ? 1.F : 0.F);
    const auto add = [&](float x, const std::string& text, float em, Color color, bool bold, float align,
                         float most = 0) {
        if (!text.empty())
            list.emplace_back(
                Label{{corner.x + x, baseline - em * kCapitalEms / 2}, text, em, color, bold, align, most});
    };
    if (!row.heads)
        return add(numberWidth_ + row.indent, row.text, kKeyTextEm,
                   row.stressed ? kRedInkColor : palette.text, false, 0);

    if (!topmost) {
        Path rule{.pen = {palette.outline, 0.3F}};
        rule.addLine(corner + Vec{0, kAboveKeyHeading / 2}, corner + Vec{width_, kAboveKeyHeading / 2});
        list.emplace_back(std::move(rule));
    }
    if (row.number > 0)
        add(numberWidth_ - kAfterKeyNumber, cat(row.number), kKeyHeadingEm, palette.text, true, 1);
    add(numberWidth_, row.text, kKeyHeadingEm, palette.text, true, 0,
        width_ - numberWidth_ - estimatedTextWidth(row.note) * kKeyNoteEm);
    add(width_, row.note, kKeyNoteEm, palette.faintText, false, 1);
}

void addLinesForNotes(DisplayList& list, Bounds space) {
    constexpr float kPitch = 20;  // Of college-ruled paper.
    constexpr int kLeastLines = 3;
    const int lines = static_cast<int>(space.height() / kPitch) - 1;
    if (lines < kLeastLines) return;
    const Palette& palette = paletteOf(Look::Ink);
    Path rules{.pen = {palette.outline, 0.3F}};
    for (int line = 0; line < lines; ++line) {
        const float y = space.max.y - real(line) * kPitch;
        rules.addLine({space.min.x, y}, {space.max.x, y});
    }
    const Vec top = rules.points[rules.points.size() - 2];
    list.emplace_back(Label{.at = top - Vec{0, kKeyHeadingEm},
                            .text = "Notes",
                            .size = kKeyHeadingEm,
                            .color = palette.faintText,
                            .align = 0});
    list.emplace_back(std::move(rules));
}

}  // namespace wrn
