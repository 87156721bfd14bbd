#pragma once

#include <list>

#include "app/render/gl.hpp"
#include "app/render/paint.hpp"
#include "core/recipe.hpp"
#include "explore/job.hpp"
#include "looks/looks.hpp"

namespace wrn {

/// Small pictures of maps, painted on a worker and kept while they are in use.
class Thumbnails {
public:
    /// `wake` is called on the worker when pictures have come.
    explicit Thumbnails(const std::function<void()>& wake);

    /// Draws the map into the box, or leaves it empty until the picture is there.
    void draw(Box box, const Recipe& recipe);
    /// Takes finished pictures and asks for the missing ones, in the look and tileset of `view`. Call after
    /// each frame. Returns whether any came or went.
    bool update(const Styling& view);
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

    using Order = std::pair<Styling, std::vector<Recipe>>;

    static void paint(const Order& order, Cancel cancel, const std::function<void(Images)>& publish);

    std::list<Entry> entries_;  ///< The last drawn first.
    Styling styling_;
    Job<Order, Images> painter_;
};

}  // namespace wrn
