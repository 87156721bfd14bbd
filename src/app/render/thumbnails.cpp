#include "app/render/thumbnails.hpp"

#include <utility>

#include "explore/pace.hpp"

namespace wrn {

Thumbnails::Thumbnails(const std::function<void()>& wake) : painter_(paint, wake) {}

void Thumbnails::paint(const Order& order, Cancel cancel, const std::function<void(Images)>& publish) {
    constexpr int kSide = 256;  // Pixels.
    const auto& [styling, sources] = order;
    Images images;
    Dungeon map;
    Workspace work;
    Pace pace;
    for (const MapSource& source : sources) {
        Image& image = images.emplace_back(source, Image()).second;
        try {
            if (!source.make(map, work, cancel)) image = thumbnail(map, styling, kSide);
        } catch (const BadInput&) {
            image = {};  // The pane and the plots tell of a program's fault.
        }
        if (images.size() == sources.size() || pace.due()) publish(images);
    }
}

void Thumbnails::draw(Box box, const MapSource& source) {
    const auto found = std::find_if(entries_.begin(), entries_.end(),
                                    [&](const Entry& entry) { return entry.source == source; });
    if (found == entries_.end()) {
        entries_.emplace_front().source = source;
    } else {
        entries_.splice(entries_.begin(), entries_, found);
    }
    Entry& entry = entries_.front();
    entry.wanted = true;
    fillBox(box, packed(paletteOf(styling_.look)[Tile::Wall]), 4);
    if (!entry.ready) return;
    if (entry.size.x == 0) {
        drawText(box, "no map", {ink::kError, Font::Small, kMiddle});
        return;
    }
    const ImVec2 half =
        entry.size * (std::min((box.width() - 4) / entry.size.x, (box.height() - 4) / entry.size.y) / 2);
    canvas().AddImage(compat::textureId(entry.texture.id()), box.center() - half, box.center() + half);
}

bool Thumbnails::update(const Styling& view) {
    constexpr size_t kKept = 160;
    while (entries_.size() > kKept && !entries_.back().wanted) entries_.pop_back();

    const Styling styling{view.look, usualLayers(view.look),
                          view.look == Look::Stone ? view.tileset : nullptr};
    const bool restyled = std::exchange(styling_, styling) != styling;
    if (restyled) {
        painter_.reset();
        for (Entry& entry : entries_) entry.ready = false;
    }

    const auto status = painter_.status();
    const Images none;
    const std::vector<MapSource> asked = painter_.newest().value_or(Order()).second;
    std::vector<MapSource> missing;
    bool came = false;
    bool unasked = false;
    for (Entry& entry : entries_) {
        for (const auto& [source, image] : status.result ? *status.result : none) {
            if (entry.ready || source != entry.source) continue;
            if (image.width() > 0) entry.texture.setColors(image.width(), image.height(), &image[0], true);
            if (image.width() > 0) glGenerateMipmap(GL_TEXTURE_2D);
            entry.size = {real(image.width()), real(image.height())};
            entry.ready = came = true;
        }
        if (!std::exchange(entry.wanted, false) || entry.ready) continue;
        missing.insert(missing.begin(), entry.source);
        unasked = unasked || std::find(asked.begin(), asked.end(), entry.source) == asked.end();
    }
    if (missing.empty()) painter_.reset();
    if (unasked) painter_.request({styling_, missing});
    return came || restyled;
}

}  // namespace wrn
