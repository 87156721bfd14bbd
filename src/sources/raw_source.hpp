#pragma once

#include <filesystem>
#include <variant>

#include "explore/map_source.hpp"
#include "sources/readers.hpp"

namespace wrn {

/// Why a seed or a file gives no map, which is no fault of the source as a whole.
struct NoMap {
    std::string reason;
};

using RawResult = std::variant<RawMap, NoMap>;

/// Where the values of outside maps come from. What they mean is a separate question, so that the user can
/// change the answer without starting a program anew. Any number of threads may use one at once.
class RawSource {
public:
    virtual ~RawSource() = default;

    // These four are those of `OutsideSource`.
    virtual std::string name() const = 0;
    virtual std::span<const Parameter* const> parameters() const { return {}; }
    virtual std::optional<long long> count() const { return std::nullopt; }
    virtual std::string placeOf(uint32_t /*seed*/) const { return {}; }

    /// The files that the maps depend on, which Warren watches and never writes.
    virtual std::vector<std::filesystem::path> files() const = 0;

    /// Throws BadInput if the source is at fault, and Cancelled.
    virtual RawResult fetch(uint32_t seed, const Overrides& values, const ReadingOptions& options,
                            Cancel cancel) const = 0;
    /// Puts the place of a map before what is wrong with it. A program throws that as BadInput, since its
    /// next map would be no better.
    virtual NoMap refuse(uint32_t seed, const MapFault& fault) const = 0;
};

/// A raw source with the user's word on what its values mean.
class ReadSource : public OutsideSource {
public:
    ReadSource(std::shared_ptr<const RawSource> raw, ReadingOptions options)
        : raw_(std::move(raw)), options_(std::move(options)) {}

    const RawSource& raw() const { return *raw_; }
    const ReadingOptions& options() const { return options_; }

    std::string name() const override { return raw_->name(); }
    std::span<const Parameter* const> parameters() const override { return raw_->parameters(); }
    std::optional<long long> count() const override { return raw_->count(); }
    std::string placeOf(uint32_t seed) const override { return raw_->placeOf(seed); }
    std::optional<std::string> make(uint32_t seed, const Overrides& values, Dungeon& map, Workspace& work,
                                    Cancel cancel) const override;

    /// The second half of `make`, for those who also want what `RawSource::fetch` gave.
    std::optional<std::string> build(uint32_t seed, const RawResult& fetched, Dungeon& map, Workspace& work,
                                     Cancel cancel) const;

private:
    std::shared_ptr<const RawSource> raw_;
    ReadingOptions options_;
};

/// Throws BadInput if the path leads to one of the files, by whatever name or link.
void refuseToReplaceSource(const std::filesystem::path& path, std::span<const std::filesystem::path> files);

}  // namespace wrn
