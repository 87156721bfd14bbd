#pragma once

#include <list>

#include "app/render/gl.hpp"
#include "app/render/paint.hpp"
#include "explore/job.hpp"
#include "explore/map_source.hpp"
#include "looks/looks.hpp"

namespace wrn {

/// Small pictures of maps, painted on a worker and kept while they are in use.
class Thumbnails {
public:
    /// `wake` is called on the worker when pictures have come.
    explicit Thumbnails(const std::function<void()>& wake);

    /// Draws the map into the box, or leaves it empty until the picture is there.
    void draw(Box box, const MapSource& source);
    /// Takes finished pictures and asks for the missing ones, in the look and tileset of `view`. Call after
    /// each frame. Returns whether any came or went.
    bool update(const Styling& view);
    bool busy() const { return painter_.status().busy; }

private:
    struct Entry {
        MapSource source;
        Texture texture;
        ImVec2 size;
        bool ready = false;
        bool wanted = true;  ///< It has been drawn since the last update.
    };

    /// An image without pixels stands for a map that could not be made.
    using Images = std::vector<std::pair<MapSource, Image>>;

    using Order = std::pair<Styling, std::vector<MapSource>>;

    static void paint(const Order& order, Cancel cancel, const std::function<void(Images)>& publish);

    std::list<Entry> entries_;  ///< The last drawn first.
    Styling styling_;
    Job<Order, Images> painter_;
};

}  // namespace wrn
