#pragma once

#include "sources/map_index.hpp"
#include "sources/raw_source.hpp"

namespace wrn {

/// The maps in some files, numbered from kFirstMapNumber. It keeps only an index, and reads a map when it
/// is asked for. A file that cannot be read, or holds no map, counts as one map that is missing.
class MapFiles : public RawSource {
public:
    /// Reading a pipe can wait for ever, and cannot be cancelled.
    enum class Pipes : uint8_t { Read, Refuse };

    /// Goes through the files once, to count their maps. Throws as `listMapFiles` does.
    explicit MapFiles(std::span<const std::string> paths, Cancel cancel = {}, Pipes pipes = Pipes::Read);

    std::string name() const override { return name_; }
    std::optional<long long> count() const override { return index_.size(); }
    std::string placeOf(uint32_t seed) const override;
    std::vector<std::filesystem::path> files() const override;
    RawResult fetch(uint32_t seed, const Overrides& values, const ReadingOptions& options,
                    Cancel cancel) const override;
    NoMap refuse(uint32_t seed, const MapFault& fault) const override;

private:
    struct MapFile {
        std::string path;
        MapFormat format = MapFormat::Text;
        bool hasSeveral = false;
        bool hasStrayBlanks = false;
        /// Of a pipe, which can be read only once.
        std::unique_ptr<std::string> contents{};

        std::string part(long long offset, size_t bytes) const;
        /// An extent of no bytes stands for the whole file.
        std::string bytesOf(MapExtent extent) const;
    };

    void addFile(std::string path, bool isPipe, Cancel cancel);
    bool has(uint32_t seed) const { return seed - kFirstMapNumber < index_.size(); }
    const MapFile& fileOf(uint32_t seed) const { return files_[index_.fileOf(seed - kFirstMapNumber)]; }
    /// Nothing if the file has changed since it was opened.
    std::optional<MapExtent> extentOf(uint32_t seed) const;

    std::string name_;
    std::vector<MapFile> files_;
    MapIndex index_;
};

/// Whether a path that the user has dropped or named stands for tiles, rather than for a recipe. A map or a
/// picture that carries a recipe stands for that.
bool holdsOnlyTiles(const std::filesystem::path& path);

}  // namespace wrn
