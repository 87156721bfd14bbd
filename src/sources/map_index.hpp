#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <mutex>

#include "sources/map_splitter.hpp"

namespace wrn {

/// Splits a file into maps, and notes how to find them again without a record for each.
class BatchScanner {
public:
    /// A stretch of the file, with the maps that end in it.
    struct Section {
        MapSplitter splitter;  ///< As it was at the start of the stretch.
        long long offset = 0;
        long long bytes = 0;
        long long maps = 0;
        bool endsFile = false;
    };

    explicit BatchScanner(MapFormat format) : splitter_(format), sections_{{splitter_}} {}

    /// Takes the next bytes, and returns the maps that end in them.
    std::vector<MapExtent> add(std::string_view block);
    /// Returns the map that the file ends with, if it has not been returned yet.
    std::vector<MapExtent> finish();

    const std::vector<Section>& sections() const { return sections_; }

private:
    MapSplitter splitter_;
    std::vector<Section> sections_;
};

/// Where each of the maps in some files lies. It holds a record for each file of one map and for each section
/// of a batch, so a million maps in one file take no more memory than a few. Looking up is safe from any
/// thread.
class MapIndex {
public:
    /// Gives a part of a file, or less if the file has become shorter.
    using ReadPart = std::function<std::string(long long offset, size_t bytes)>;

    void addMap(size_t file, MapExtent extent);
    void addBatch(size_t file, std::span<const BatchScanner::Section> sections);

    long long size() const { return size_; }
    /// Maps are counted from 0 here.
    size_t fileOf(long long map) const { return recordOf(map).file; }
    /// `read` must serve the map's file. Nothing if that has changed since it was scanned.
    std::optional<MapExtent> extentOf(long long map, const ReadPart& read) const;

private:
    struct Record {
        long long firstMap;
        size_t file;
        MapExtent extent;  ///< Of the one map, if there is no section.
        std::unique_ptr<BatchScanner::Section> section;
    };
    struct SplitSection {
        const Record* record;
        std::vector<MapExtent> maps;
    };

    const Record& recordOf(long long map) const;

    std::deque<Record> records_;
    long long size_ = 0;
    mutable std::mutex mutex_;
    mutable std::deque<SplitSection> recent_;
};

}  // namespace wrn
