#pragma once

#include "app/state/scene.hpp"
#include "explore/job.hpp"
#include "tileset/tileset.hpp"

namespace wrn {

/// The user's own tileset. It is read on a worker, and again whenever its file or a picture of it changes.
class LiveTileset {
public:
    /// `wake` is called on a worker when there is news.
    explicit LiveTileset(const std::function<void()>& wake);

    /// Call for each frame. A relative file lies in `folder`. The warnings are about `map`, which may be
    /// null.
    void follow(const std::optional<TilesetChoice>& choice, const std::filesystem::path& folder,
                const std::shared_ptr<const ShownMap>& map);

    /// Null if none is chosen, or it cannot be read. A file that breaks while it is on show keeps its last
    /// art.
    const std::shared_ptr<const Tileset>& tileset() const { return reading_.tileset; }
    /// All that the file has, even if the chosen ones are not among them.
    const std::vector<std::string>& terrains() const { return reading_.terrains; }
    /// Why it cannot be read, or empty.
    const std::string& error() const { return reading_.error; }
    /// The patterns that the map needs and the tileset lacks.
    const std::vector<std::string>& warnings() const { return warnings_; }
    bool busy() const { return busy_; }

private:
    struct Reading {
        std::shared_ptr<const Tileset> tileset;
        std::vector<std::string> terrains;
        std::string error;
    };
    using Check = std::pair<std::shared_ptr<const Tileset>, std::shared_ptr<const ShownMap>>;

    /// Reads and watches until it is cancelled.
    static void watch(const TilesetChoice& choice, Cancel cancel,
                      const std::function<void(Reading)>& publish);

    Reading reading_;
    std::vector<std::string> warnings_;
    bool busy_ = false;
    Job<TilesetChoice, Reading> reader_;
    Job<Check, std::vector<std::string>> checker_;
};

/// A first choice of terrains in a file: those that are named like floor and wall, or else the first ones.
/// Throws BadInput if it has none.
TilesetChoice firstChoiceIn(const std::filesystem::path& file);

}  // namespace wrn
