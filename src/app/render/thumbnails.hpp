#pragma once

#include <list>

#include "app/render/gl.hpp"
#include "app/render/paint.hpp"
#include "core/recipe.hpp"
#include "explore/job.hpp"

namespace wrn {

/// Small pictures of maps, painted on a worker and kept while they are in use.
class Thumbnails {
public:
    /// `wake` is called on the worker when pictures have come.
    explicit Thumbnails(const std::function<void()>& wake);

    /// Draws the map into the box, or leaves it empty until the picture is there.
    void draw(Box box, const Recipe& recipe);
    /// Takes finished pictures and asks for the missing ones. Call after each frame. Returns whether any
    /// came.
    bool update();
    bool busy() const { return painter_.status().busy; }

private:
    struct Entry {
        Recipe recipe;
        Texture texture;
        ImVec2 size;
        bool ready = false;
        bool wanted = true;  ///< It has been drawn since the last update.
    };

    /// An image without pixels stands for a map that could not be made.
    using Images = std::vector<std::pair<Recipe, Image>>;

    static void paint(const std::vector<Recipe>& recipes, Cancel cancel,
                      const std::function<void(Images)>& publish);

    std::list<Entry> entries_;  ///< The last drawn first.
    Job<std::vector<Recipe>, Images> painter_;
};

}  // namespace wrn
