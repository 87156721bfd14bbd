#include <cmath>

#include "app/panels/panels.hpp"
#include "app/panels/parameter_control.hpp"
#include "app/render/icons.hpp"
#include "app/render/overlays.hpp"
#include "app/state/readout.hpp"
#include "core/text.hpp"

namespace wrn {
namespace {

/// Outlines and the grid are in the colour of the unseen, so that they give none of it away.
constexpr Palette kFogPalette = [] {
    Palette palette = kDarkPalette;
    palette.outline = palette[Tile::Wall];
    return palette;
}();

void drawSightControls(Ui& ui, Box& bar) {
    Play& play = *ui.bench.play;
    Recipe recipe = play.map().recipe;
    recipe.sight = play.walker().sight().shape;
    recipe.sightRadius = play.walker().sight().radius;
    for (const auto& [name, label] : {std::pair("sight_radius", "Radius"), std::pair("sight", "Sight")}) {
        recipe = parameterControl(ui, cat("play/", name), bar.cutRight(120), parameterNamed(name), recipe)
                     .appliedTo(recipe);
        bar.cutRight(8);
        bar.cutRight(drawText(bar, label, {ink::kFaint, Font::Small, kRight}) + 16);
    }
    if (Sight::of(recipe) != play.walker().sight()) play.setSight(Sight::of(recipe));
}

void drawBar(Ui& ui, Box bar) {
    const Play& play = *ui.bench.play;
    const Progress& progress = play.walker().progress();
    fillBox(bar, ink::kPanel);
    bar = bar.inset(14, 8);
    if (button("play/leave", bar.cutRight(120), "Back to tuning"))
        ui.deferred.emplace_back([&ui] { ui.bench.play.reset(); });
    bar.cutRight(16);
    drawSightControls(ui, bar);

    landmark(cat("play/floor", play.map().recipe.floor), bar);
    bar.cutLeft(drawText(bar, cat("Floor ", play.map().recipe.floor), {.font = Font::Bold}) + 20);
    for (const std::string& figure :
         {counted(progress.steps, "step"), cat(static_cast<int>(play.walker().seenPercent()), "% explored"),
          counted(progress.items, "item")})
        bar.cutLeft(std::max(64.F, drawText(bar, figure, {ink::kFaint})) + 18);
    for (int lock = 0; lock < kMaxLocks; ++lock) {
        if (progress.holdsKey(lock)) drawEntity({EntityKind::Key, {}, 0, lock}, bar.cutLeft(34).center(), 10);
    }
}

/// Only the tiles round the player go to the renderer, so a step costs the same on any map.
void drawSurroundings(Ui& ui, Box box) {
    Play& play = *ui.bench.play;
    const Touch state = touch("play/view", box);
    if (state.hovered)
        play.scale = std::clamp(play.scale + 4 * std::round(ImGui::GetIO().MouseWheel), 8.F, 64.F);
    const Point at = play.walker().at();
    const Viewport view = Viewport::of(box, {real(at.x) + 0.5F, real(at.y) + 0.5F}, play.scale);
    const Rect bounds = play.map().tiles.bounds();
    const Rect area = view.visible().clipped(bounds);
    landmark("map0", view.boxOf(bounds));

    const Clip clip(box);
    ui.playTexels = std::make_shared<const Texels>(play.texels(area));
    ui.maps.draw(0, ui.playTexels, {&kFogPalette}, {box, view.boxOf(area).min, view.scale}, true);
    for (const Entity& entity : play.knownEntities(area)) drawEntity(entity, view);
    if (play.walker().knowledge().goal) drawBadge(view, play.map().goal, "G");
    canvas().AddCircleFilled(view.centerOf(at), view.scale * 0.4F, ink::kBlack);
    canvas().AddCircleFilled(view.centerOf(at), view.scale * 0.32F, ink::kWhite);
    canvas().AddCircleFilled(view.centerOf(at), view.scale * 0.16F, ink::kFill);

    const Point pointed = view.tileAt(ImGui::GetMousePos());
    if (state.hovered && bounds.contains(pointed) && play.walker().knowledge().reachable(pointed))
        frameBox(view.boxOf(Rect::of(pointed)), faded(ink::kWhite, 0.7F));
    if (state.clicked) play.walkTo(pointed);
}

void drawSummary(Play& play, Box box) {
    const std::vector<Fact> facts = summaryOf(play.map(), play.walker());
    const ImVec2 size{440, 112 + 26 * real(facts.size())};
    Box card = Box::at({std::round(box.center().x - size.x / 2), box.min.y + 28}, size);
    landmark("play/summary", card);
    fillBox(card, ink::kPopup, 8);
    frameBox(card, ink::kHovered, 8);
    card = card.inset(22, 16);
    drawText(card.cutTop(38).cutTop(28), cat("Floor ", play.map().recipe.floor, " done"),
             {.font = Font::Title});
    for (const Fact& fact : facts) {
        Box row = card.cutTop(26);
        row.cutLeft(drawText(row, fact.name, {ink::kFaint}) + 16);
        drawText(row, fact.value, {.align = kRight});
    }
    const Box last = card.cutBottom(30);
    if (play.onLastFloor()) {
        drawText(last, "This is the last floor.", {ink::kFaint});
    } else if (button("play/next", last, play.descending() ? "Generating…" : "Next floor (Enter)", true)) {
        play.descend();
    }
}

}  // namespace

void drawPlay(Ui& ui, Box box) {
    const Region region("play", box, packed(kDarkPalette[Tile::Wall]));
    Play& play = *ui.bench.play;
    play.advance(std::min(0.1F, ImGui::GetIO().DeltaTime));
    drawBar(ui, box.cutTop(40));
    // The first to ask gets the mouse, so the summary's button asks before the map does.
    canvas().ChannelsSplit(2);
    canvas().ChannelsSetCurrent(1);
    if (play.atGoal()) drawSummary(play, box);
    drawText(Box(box).cutBottom(60), play.remark(), {ink::kWarning, Font::Bold, kMiddle});
    canvas().ChannelsSetCurrent(0);
    drawSurroundings(ui, box);
    canvas().ChannelsMerge();
    if (play.walking()) Gui::current().redrawIn(1. / 60);
}

void handlePlayKey(Workbench& bench, KeyPress press) {
    constexpr std::array<std::array<SDL_Keycode, 3>, 4> kMoves{// By kSteps.
                                                               {{SDLK_RIGHT, SDLK_d, SDLK_l},
                                                                {SDLK_DOWN, SDLK_s, SDLK_j},
                                                                {SDLK_LEFT, SDLK_a, SDLK_h},
                                                                {SDLK_UP, SDLK_w, SDLK_k}}};
    if (press.control) return;
    for (size_t way = 0; way < kMoves.size(); ++way) {
        if (std::count(kMoves[way].begin(), kMoves[way].end(), press.key) > 0) bench.play->move(kSteps[way]);
    }
    if (press.key == SDLK_RETURN || press.key == SDLK_KP_ENTER || press.key == SDLK_SPACE)
        bench.play->descend();
    if (press.key == SDLK_ESCAPE) bench.play.reset();
}

}  // namespace wrn
