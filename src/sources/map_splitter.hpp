#pragma once

#include <utility>

#include "sources/readers.hpp"

namespace wrn {

/// Where one map lies in a file.
struct MapExtent {
    long long offset = 0;
    long long bytes = 0;
    long long line = 1;
};

/// Finds the maps in a text, a table or JSON, without keeping the text. Blank lines part the maps of the
/// first two. In JSON, a map begins at a bracket in the first column, unless the line before is still open.
class MapSplitter {
public:
    explicit MapSplitter(MapFormat format) : format_(format) {}

    /// Takes the next bytes, which may end anywhere.
    void add(std::string_view block);
    /// The maps that have ended since the last call. The splitter forgets them.
    std::vector<MapExtent> takeMaps() { return std::exchange(maps_, {}); }
    /// The maps that have not been taken, with the last.
    std::vector<MapExtent> finish() &&;

private:
    /// What is known of the line that is being read.
    struct Line {
        long long bytes = 0;
        long long width = 0;  ///< Without its end.
        char first = 0;
        char lastMark = 0;  ///< The last character that is not blank, or 0.
    };

    void addToLine(std::string_view part);
    void endLine();
    bool isRowOfSpaces() const;
    bool isRowOfEmptyCells() const;

    MapFormat format_;
    std::vector<MapExtent> maps_;
    long long offset_ = 0;  ///< Of the line.
    long long number_ = 1;
    Line line_;
    Line previous_;                  ///< The last line of a map.
    std::optional<MapExtent> open_;  ///< The map that the next line may belong to.
    bool openHasMarks_ = false;
    bool hasEmptyCells_ = false;  ///< A row of the table has had one between others.
};

}  // namespace wrn
