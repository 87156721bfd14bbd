#pragma once

#include <list>

#include "app/render/gl.hpp"
#include "app/render/paint.hpp"
#include "app/state/lab.hpp"

namespace wrn {

/// Small pictures of maps, painted on the lab's worker and kept while they are in use.
class Thumbnails {
public:
    /// Draws the map into the box, or leaves it empty until the picture is there.
    void draw(Box box, const Recipe& recipe);
    /// Takes finished pictures and asks for the missing ones. Call after each frame. Returns whether any
    /// came.
    bool update(Lab& lab);

private:
    struct Entry {
        Recipe recipe;
        Texture texture;
        ImVec2 size;
        bool ready = false;
        bool wanted = true;
    };

    std::list<Entry> entries_;  ///< The last drawn first.
};

}  // namespace wrn
