#pragma once

#include <optional>

#include "pictures/backend.hpp"
#include "pictures/export_job.hpp"

namespace wrn {

inline constexpr int kFeetPerTile = 5;

/// The styling in force: with the layers that are usual there if none were chosen, and only those that the
/// audience may see.
Styling stylingFor(const ExportOptions& options, Medium medium);

/// An export's map as its audience may see it. It refers to the job.
class AudienceView {
public:
    /// Throws Cancelled.
    AudienceView(const Export& exported, Medium where);

    /// What is to be drawn. On a tabletop the players see the game master's picture too, so there a secret
    /// door is rock unless the layers were chosen.
    const Dungeon& map() const { return redacted_ ? *redacted_ : job.map; }
    /// Whether the file holds what makes the map again.
    bool carriesRecipe() const { return !forPlayers() && !job.map.outside; }
    bool forPlayers() const { return job.audience == Audience::Players; }
    /// Such as "Floor 4 · Caverns · seed 12 · one square is 5 ft". Players get neither the band nor the seed.
    std::string caption(bool namesFloor = true) const;
    std::string floorName() const;

    const Export& job;
    const Medium medium;
    const Styling styling;

private:
    std::optional<Dungeon> redacted_;
};

/// Adds a title at the left of a line and a caption at its right, on one baseline at the bottom of `line`.
void addHeading(DisplayList& list, Bounds line, const std::string& title, const std::string& caption,
                float titleSize, const Palette& palette);

}  // namespace wrn
