#include <cmath>

#include "app/panels/panels.hpp"
#include "app/render/icons.hpp"
#include "app/render/look_signs.hpp"
#include "app/state/readout.hpp"
#include "app/widgets/parameter_control.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// Outlines and the grid are in the colour of the unseen, so that they give none of it away.
constexpr Palette kFogPalette = [] {
    Palette palette = kDarkPalette;
    palette.outline = palette[Tile::Wall];
    return palette;
}();

/// Queues a change of the walk, which may have ended by then.
void postToPlay(const Ui& ui, std::function<void(Play&)> change) {
    ui.post([change = std::move(change)](Workbench& bench) {
        if (bench.play) change(*bench.play);
    });
}

void drawSightControls(const Ui& ui, const Play& play, Box& bar) {
    Recipe recipe;
    recipe.sight = play.walker().sight().shape;
    recipe.sightRadius = play.walker().sight().radius;
    for (const auto& [name, label] : {std::pair("sight_radius", "Radius"), std::pair("sight", "Sight")}) {
        recipe = parameterControl(cat("play/", name), bar.cutRight(120), parameterNamed(name), recipe)
                     .appliedTo(recipe);
        bar.cutRight(8);
        bar.cutRight(drawText(bar, label, {ink::kFaint, Font::Small, kRight}) + 16);
    }
    if (Sight::of(recipe) != play.walker().sight())
        postToPlay(ui, [sight = Sight::of(recipe)](Play& changed) { changed.setSight(sight); });
}

void drawBar(const Ui& ui, const Play& play, Box bar) {
    const Progress& progress = play.walker().progress();
    fillBox(bar, ink::kPanel);
    bar = bar.inset(14, 8);
    if (button("play/leave", bar.cutRight(130),
               ui.bench.designing() ? "Back to designing" : "Back to tuning"))
        ui.post([](Workbench& bench) { bench.play.reset(); });
    bar.cutRight(16);
    drawSightControls(ui, play, bar);

    landmark(cat("play/floor", play.map().recipe.floor), bar);
    const std::string title =
        play.map().outside ? ui.bench.focusedPane().title : cat("Floor ", play.map().recipe.floor);
    bar.cutLeft(drawText(Box(bar).cutLeft(260), title, {.font = Font::Bold}) + 20);
    if (const Band* band = bandOf(play.map().recipe); band != nullptr && !band->name.empty()) {
        landmark("play/band/" + band->name, bar);
        bar.cutLeft(drawText(Box(bar).cutLeft(160), band->name, {ink::kAccent}) + 20);
    }
    for (const std::string& figure : {counted(progress.steps, "step"), cat(play.seenPercent(), "% explored"),
                                      counted(progress.items, "item")})
        bar.cutLeft(std::max(64.F, drawText(bar, figure, {ink::kFaint})) + 18);
    for (int lock = 0; lock < kMaxLocks; ++lock) {
        if (!progress.holdsKey(lock)) continue;
        const Entity key{EntityKind::Key, {}, 0, lock};
        const ImVec2 place = bar.cutLeft(34).center();
        const Look look = ui.document().view.look;
        look == Look::Flat ? drawEntity(key, place, 10) : drawThingIn(look, key, Box::around(place, 12));
    }
}

/// The tile size after the wheel has turned. Pixel art goes by whole multiples of its own size, or by halves.
float zoomedTileSize(float size, float notches, const Styling& styling) {
    constexpr float kLeastSize = 8;
    if (styling.look != Look::Stone) return std::clamp(size + 4 * notches, kLeastSize, 64.F);
    const float art = real(styling.tileset ? tileSideOf(*styling.tileset) : kStoneTileSide);
    const auto even = [art](float points) {
        return points >= art ? art * std::floor(points / art)
                             : art / std::exp2(std::round(std::log2(art / points)));
    };
    size = even(size);
    const float next = notches > 0 ? size + std::min(size, art) : size - std::min(size / 2, art);
    return notches != 0 && next >= kLeastSize && next <= 128 ? next : size;
}

void drawFlatWalk(const Ui& ui, const Play& play, const Viewport& view) {
    const Rect area = view.visible().clipped(play.map().tiles.bounds());
    const auto texels = std::make_shared<const Texels>(play.texels(area));
    ui.viewer.maps.draw(0, texels, {&kFogPalette}, {view.box, view.boxOf(area).min, view.scale}, true);
    for (const Entity& entity : play.known().map().entities) {
        if (area.contains(entity.at)) drawEntity(entity, view);
    }
    if (play.walker().knowledge().goal) drawBadge(view, play.map().goal, "G");
    const ImVec2 player = view.centerOf(play.walker().at());
    canvas().AddCircleFilled(player, view.scale * 0.4F, ink::kBlack);
    canvas().AddCircleFilled(player, view.scale * 0.32F, ink::kWhite);
    canvas().AddCircleFilled(player, view.scale * 0.16F, ink::kFill);
}

/// Only the tiles round the player are drawn, so a step costs the same on any map.
void drawSurroundings(const Ui& ui, const Play& play, Box box) {
    // At the goal the mouse belongs to the summary, which lies over the map.
    const Interaction state = play.atGoal() ? Interaction() : interact("play/view", box);
    const Styling styling = ui.bench.styling();
    const bool flat = styling.look == Look::Flat;
    float& chosenSize = ui.viewer.playTileSizes[static_cast<size_t>(styling.look)];
    const float notches = state.hovered ? std::round(ImGui::GetIO().MouseWheel) : 0;
    const float tileSize = zoomedTileSize(chosenSize, notches, styling);
    if (notches != 0) chosenSize = tileSize;
    const Vec player = flat ? vecOf(play.walker().at()) : play.position();
    const Viewport view = Viewport::of(box, player + Vec{0.5F, 0.5F}, tileSize);
    const Rect bounds = play.map().tiles.bounds();
    landmark("map0", view.boxOf(bounds));

    const Clip clip(box);
    flat ? drawFlatWalk(ui, play, view) : ui.viewer.play.draw(play, styling, view);
    const Point pointed = view.tileAt(ImGui::GetMousePos());
    if (state.hovered && bounds.contains(pointed) && play.walker().knowledge().reachable(pointed))
        frameBox(view.boxOf(Rect::of(pointed)),
                 faded(styling.look == Look::Ink ? ink::kFill : ink::kWhite, 0.7F));
    if (state.clicked) postToPlay(ui, [pointed](Play& changed) { changed.walkTo(pointed); });
    if (!flat) landmark("play/minimap", ui.viewer.play.drawMinimap(play, styling.look, box));
    if (play.walking() || (!flat && play.gliding())) Gui::current().redrawIn(1. / 120);
}

/// It has a plate of its own, since it may lie on paper.
void drawRemark(const std::string& remark, Box strip) {
    if (remark.empty()) return;
    const std::string text = sentence(remark);
    const float half = std::min(textWidth(text, Font::Bold) / 2 + 14, strip.width() / 2);
    const Box plate = Box{strip.center(), strip.center()}.inset(-half, -15);
    fillBox(plate, faded(ink::kPopup, 0.95F), 6);
    drawText(plate, text, {ink::kWarning, Font::Bold, kMiddle});
}

void drawSummary(const Ui& ui, const Play& play, Box box) {
    const std::vector<Fact> facts = summaryOf(play.map(), play.walker());
    const ImVec2 size{440, 112 + 26 * real(facts.size())};
    Box card = Box::at({std::round(box.center().x - size.x / 2), box.min.y + 28}, size);
    landmark("play/summary", card);
    fillBox(card, ink::kPopup, 8);
    frameBox(card, ink::kHovered, 8);
    card = card.inset(22, 16);
    drawText(card.cutTop(38).cutTop(28),
             play.map().outside ? "Goal reached" : cat("Floor ", play.map().recipe.floor, " done"),
             {.font = Font::Title});
    for (const Fact& fact : facts) {
        Box row = card.cutTop(26);
        row.cutLeft(drawText(row, fact.name, {ink::kFaint}) + 16);
        drawText(row, fact.value, {.align = kRight});
    }
    const Box last = card.cutBottom(30);
    if (play.onLastFloor()) {
        drawText(last,
                 play.map().outside ? "A map from outside has no floor below." : "This is the last floor.",
                 {ink::kFaint});
    } else if (button("play/next", last, play.descending() ? "Generating…" : "Next floor (Enter)", true)) {
        postToPlay(ui, [](Play& changed) { changed.descend(); });
    }
}

}  // namespace

void drawPlay(const Ui& ui, const Play& play, Box box) {
    const Region region("play", box, packed(PlayPicture::fogColorOf(ui.document().view.look)));
    drawBar(ui, play, box.cutTop(40));
    drawSurroundings(ui, play, box);
    if (play.atGoal()) drawSummary(ui, play, box);
    const std::string& remark = lastRefusal().id.starts_with("play/") ? lastRefusal().message : play.remark();
    drawRemark(remark, box.cutBottom(60));
}

void handlePlayKey(Workbench& bench, KeyPress press) {
    // In the order of kSteps. WASD is a shape on the keyboard, so it goes by place; hjkl goes by letter.
    constexpr std::array kArrows{SDLK_RIGHT, SDLK_DOWN, SDLK_LEFT, SDLK_UP};
    constexpr std::array kWasd{SDL_SCANCODE_D, SDL_SCANCODE_S, SDL_SCANCODE_A, SDL_SCANCODE_W};
    constexpr std::array kViKeys{SDLK_l, SDLK_j, SDLK_h, SDLK_k};
    if (!bench.play || press.control) return;
    for (size_t way = 0; way < kSteps.size(); ++way) {
        if (press.key == kArrows[way] || press.place == kWasd[way] || press.key == kViKeys[way])
            return bench.play->move(kSteps[way]);
    }
    if (press.repeat) return;
    if (press.key == SDLK_RETURN || press.key == SDLK_SPACE) bench.play->descend();
    if (press.key == SDLK_ESCAPE) bench.play.reset();
}

}  // namespace wrn
