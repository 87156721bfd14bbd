#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

#include "app/render/map_renderer.hpp"
#include "app/render/thumbnails.hpp"
#include "app/state/workbench.hpp"
#include "core/text.hpp"
#include "export/formats.hpp"

namespace wrn {

struct Ui;

/// A modal box. `draw` returns false to close it.
struct Dialog {
    std::string title;
    float width;
    std::function<bool(Ui&)> draw;
};

/// The one control that is being typed in.
struct Typing {
    std::string id;
    std::string text;
    int frames = 0;
};

struct PictureOptions {
    enum class Kind : uint8_t { Window, Pane, Sheet };

    Kind kind = Kind::Sheet;
    bool light = false;
    int scale = 2;
};

/// What the panels share: the workbench, the renderer, and the state of controls that no document keeps.
struct Ui {
    explicit Ui(Workbench& workbench) : bench(workbench) {}

    Workbench& bench;
    MapRenderer maps;
    Thumbnails thumbnails;
    std::shared_ptr<const Texels> playTexels;
    ImVec2 windowSize;
    float windowScale = 1;

    Typing typing;
    Problem typingError;      ///< What was wrong with the last value typed; `parameter` is its control's id.
    std::string refusedText;  ///< That value, to be mended rather than typed again.
    bool draggingUpperEnd = false;
    std::set<std::string_view> foldedStages{"Route scoring", "Growth", "Sight"};
    std::string tooltipOwner;
    double tooltipSince = 0;
    size_t findingsVisited = 0;
    float tabsGrowth = 0;  ///< How much taller the user has dragged the tabs.

    std::optional<Dialog> dialog;
    std::filesystem::path folder;  ///< Where the file picker opens.
    std::filesystem::path previousState;
    PictureOptions picture;
    const Format* exportFormat = &rowNamed(formats(), "format", "tmx");
    Value exportTileSize = kUsualTileSize;
    /// Run after this frame.
    std::vector<std::function<void()>> deferred;
    bool quit = false;  ///< As soon as all files are written.

    Document& document() const { return bench.document; }
};

}  // namespace wrn
