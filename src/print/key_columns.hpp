#pragma once

#include <functional>

#include "looks/display_list.hpp"
#include "print/room_key.hpp"

namespace wrn {

/// The key of a map, set in columns of one width. Lengths are in points.
class KeyColumns {
public:
    static constexpr float kGutter = 16;

    /// `noteOf` gives the small print beside an entry's heading. Throws Cancelled.
    KeyColumns(std::span<const KeyEntry> entries, float width,
               const std::function<std::string(const KeyEntry&)>& noteOf, Cancel cancel);

    /// Whether all of it has been drawn.
    bool done() const { return next_ == rows_.size(); }
    /// The least height at which the rest fits into this many columns, or `most` + 1 if that is more than
    /// `most`.
    float heightIn(int columns, float most) const;
    /// Draws as much of the rest as fits, in columns that are as even as they can be. Returns their height.
    float drawNext(DisplayList& list, Bounds space, int columns);

private:
    /// A heading, or one line of text under it.
    struct Row {
        std::string text;
        bool stressed = false;
        bool heads = false;
        int number = 0;
        std::string note{};
        float indent = 0;

        float height() const;
    };

    /// One past the last row of a column that begins with `first`. An entry is split only if it is longer
    /// than the longest column there can be, which is `most`.
    size_t endOfColumn(size_t first, float height, float most) const;
    void drawRow(DisplayList& list, const Row& row, Vec corner, bool topmost) const;

    float width_;
    float numberWidth_;
    std::vector<Row> rows_;
    size_t next_ = 0;
};

/// Rules the space that the key leaves over, if there is enough of it to write in.
void addLinesForNotes(DisplayList& list, Bounds space);

}  // namespace wrn
