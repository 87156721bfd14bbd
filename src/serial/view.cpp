#include "serial/view.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace wrn {

std::optional<Layer> findLayer(std::string_view name) {
    const auto index = static_cast<size_t>(
        std::find(kLayerNames.begin(), kLayerNames.end(), canonical(name)) - kLayerNames.begin());
    if (index == kLayerNames.size()) return std::nullopt;
    return static_cast<Layer>(index);
}

Layers::Layers(std::span<const std::string> names) : coloring_(Layer::Tiles), overlays_(0) {
    for (const std::string& name : names) {
        const std::optional<Layer> layer = findLayer(name);
        if (!layer) {
            const std::vector<std::string> known(kLayerNames.begin(), kLayerNames.end());
            throw BadInput(unknownName("layer", name, known));
        }
        show(*layer);
    }
}

void Layers::show(Layer layer, bool shown) {
    if (!isColoring(layer)) {
        overlays_ = shown ? overlays_ | bit(layer) : overlays_ & ~bit(layer);
    } else if (shown) {
        coloring_ = layer;
    }
}

std::vector<std::string> Layers::names() const {
    std::vector<std::string> names;
    for (size_t i = 0; i < kLayerNames.size(); ++i) {
        if (shows(static_cast<Layer>(i))) names.emplace_back(kLayerNames[i]);
    }
    return names;
}

std::optional<Look> findLook(std::string_view name) {
    const auto index = static_cast<size_t>(std::find(kLookNames.begin(), kLookNames.end(), canonical(name)) -
                                           kLookNames.begin());
    if (index == kLookNames.size()) return std::nullopt;
    return static_cast<Look>(index);
}

Layers usualLayers(Look look) {
    using Names = std::vector<std::string>;
    if (look == Look::Ink) return Layers(Names{"ends", "contents", "grid", "numbers"});
    return look == Look::Stone ? Layers(Names{"ends", "contents"}) : Layers();
}

Layers layersAfterChange(const Layers& layers, Look from, Look to) {
    return layersAfterChange(layers, usualLayers(from), usualLayers(to));
}

Layers layersAfterChange(const Layers& layers, const Layers& usualBefore, Layers usualAfter) {
    for (size_t i = 0; i < kLayerNames.size(); ++i) {
        const auto layer = static_cast<Layer>(i);
        if (layers.shows(layer) != usualBefore.shows(layer)) usualAfter.show(layer, layers.shows(layer));
    }
    return usualAfter;
}

}  // namespace wrn
