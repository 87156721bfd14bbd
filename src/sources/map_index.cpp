#include "sources/map_index.hpp"

#include <algorithm>

namespace wrn {
namespace {

/// Longer sections are fewer, but a jump to any map splits the whole of its section again.
constexpr long long kSectionBytes = 256 << 10;
/// The threads of a survey work close together, and the panes and the gallery elsewhere.
constexpr size_t kRecentSections = 4;

std::vector<MapExtent> mapsIn(const BatchScanner::Section& section, std::string_view bytes) {
    MapSplitter splitter = section.splitter;
    splitter.add(bytes);
    return section.endsFile ? std::move(splitter).finish() : splitter.takeMaps();
}

}  // namespace

std::vector<MapExtent> BatchScanner::add(std::string_view block) {
    std::vector<MapExtent> found;
    while (!block.empty()) {
        if (sections_.back().bytes == kSectionBytes)
            sections_.push_back({splitter_, sections_.back().offset + kSectionBytes});
        Section& section = sections_.back();
        const std::string_view part = block.substr(0, kSectionBytes - section.bytes);
        block.remove_prefix(part.size());
        splitter_.add(part);
        const std::vector<MapExtent> ended = splitter_.takeMaps();
        section.bytes += std::ssize(part);
        section.maps += std::ssize(ended);
        found.insert(found.end(), ended.begin(), ended.end());
    }
    return found;
}

std::vector<MapExtent> BatchScanner::finish() {
    std::vector<MapExtent> ended = MapSplitter(splitter_).finish();
    sections_.back().maps += std::ssize(ended);
    sections_.back().endsFile = true;
    return ended;
}

void MapIndex::addMap(size_t file, MapExtent extent) {
    records_.push_back({size_++, file, extent, nullptr});
}

void MapIndex::addBatch(size_t file, std::span<const BatchScanner::Section> sections) {
    for (const BatchScanner::Section& section : sections) {
        if (section.maps == 0) continue;
        records_.push_back({size_, file, {}, std::make_unique<BatchScanner::Section>(section)});
        size_ += section.maps;
    }
}

const MapIndex::Record& MapIndex::recordOf(long long map) const {
    return *std::prev(std::ranges::upper_bound(records_, map, {}, &Record::firstMap));
}

std::optional<MapExtent> MapIndex::extentOf(long long map, const ReadPart& read) const {
    const Record& record = recordOf(map);
    if (!record.section) return record.extent;

    const std::lock_guard lock(mutex_);
    const auto known = std::ranges::find(recent_, &record, &SplitSection::record);
    if (known != recent_.end()) return known->maps[map - record.firstMap];

    const BatchScanner::Section& section = *record.section;
    std::vector<MapExtent> maps = mapsIn(section, read(section.offset, static_cast<size_t>(section.bytes)));
    if (std::ssize(maps) != section.maps) return std::nullopt;
    if (recent_.size() == kRecentSections) recent_.pop_front();
    recent_.push_back({&record, std::move(maps)});
    return recent_.back().maps[map - record.firstMap];
}

}  // namespace wrn
