#include "app/design/thing_controls.hpp"
#include "app/state/design_text.hpp"
#include "app/state/flow_edits.hpp"
#include "app/state/pane_edits.hpp"
#include "app/widgets/parameter_control.hpp"
#include "core/text.hpp"
#include "parameters/conditions.hpp"

namespace wrn {
namespace {

constexpr const char* kSpawnPopup = "spawn/editor";
constexpr float kSpawnGap = 4;

/// The spawn that the popup is about.
struct OpenSpawn {
    size_t index = 0;
};

/// The name that a spawn has until the user types one.
std::string sampleNameOf(EntityKind kind) {
    return kind == EntityKind::Enemy ? "skeleton" : kind == EntityKind::Item ? "chest" : "barrel";
}

void openSpawnEditor(size_t index) {
    Gui::current().memory<OpenSpawn>().index = index;
    ImGui::OpenPopup(kSpawnPopup);
}

/// The spots that a spawn can name, with one for each tag of the floor.
void pickSpawnPlace(const Design& design, const Flow& flow, Spawn& spawn) {
    std::vector<Item> items{
        {"Anywhere", "So many on the whole map."},
        {"In each room", "So many in every room."},
        {"In each dead end", "So many in every room that has one opening and holds neither end."},
        {"By each key", "So many in the room of every key. In a cave, within four steps of it."},
        {"By the goal", "So many at the goal."}};
    const size_t untagged = items.size();
    std::vector<std::string> tags;
    const auto offer = [&](const std::string& tag) {
        if (tag.empty() || std::ranges::count(tags, tag) > 0) return;
        tags.push_back(tag);
        items.push_back(
            {"In " + tag, "So many in every room with this tag, even one without random contents."});
    };
    for (const SpecialRoom& room : design.specialRooms) offer(room.tag);
    for (const Pin& pin : design.pins) offer(pin.tag);
    for (const FlowRoom& room : flow.rooms) offer(tagInForce(room));
    offer(spawn.tag);

    const size_t current = spawn.place == SpawnPlace::Tag
                               ? untagged + (std::ranges::find(tags, spawn.tag) - tags.begin())
                               : static_cast<size_t>(spawn.place);
    if (const auto picked = dropdown("spawn/place", labelledRow("Where", "The count is for each such spot."),
                                     items, {current})) {
        spawn.place = *picked < untagged ? static_cast<SpawnPlace>(*picked) : SpawnPlace::Tag;
        spawn.tag = *picked < untagged ? "" : tags[*picked - untagged];
    }
    if (spawn.place != SpawnPlace::Tag) return;
    const Box box = labelledRow("Tag", "It may be a tag that only other floors have.");
    if (const auto tag = nameBox("spawn/tag", box, {"a tag", spawn.tag}); tag && !tag->empty())
        spawn.tag = *tag;
    showRefusal("spawn/tag");
}

void drawSpawnEditor(const Ui& ui, size_t index) {
    const Design& design = ui.bench.design();
    if (index >= design.spawns.size()) return paragraph("There is no such spawn.");
    Spawn spawn = design.spawns[index];
    drawText(nextRow(kRowHeight, 8), spawnText(spawn), {.font = Font::Bold});

    if (const auto thing = thingRows("spawn", {spawn.kind, spawn.name, spawn.level})) {
        const bool sample = thing->name == sampleNameOf(spawn.kind);
        spawn.kind = thing->kind;
        spawn.name = sample ? sampleNameOf(spawn.kind) : thing->name;
        spawn.level = thing->level;
    }
    spawn.count = intervalSlider("spawn/count", labelledRow("Count", "How many, for each spot."),
                                 {"the count", spawn.count, {0, kMaxSpawnCount}, 12})
                      .value_or(spawn.count);
    showRefusal("spawn/count");
    pickSpawnPlace(design, ui.bench.editsFlow() ? design.flowInForce() : Flow(), spawn);
    const IntervalSlider floors{"a floor",
                                spawn.floors.value_or(Interval{0, 0}),
                                {0, kMaxFloor},
                                lastListedFloor(ui.document().recipe),
                                "all floors"};
    if (const auto set =
            intervalSlider("spawn/floors", labelledRow("Floors", "The floors on which it appears."), floors))
        spawn.floors = set->max == 0 ? std::nullopt : set;
    showRefusal("spawn/floors");

    if (const std::string idle = whySpawnIsIdle(ui.bench.settings(), spawn); !idle.empty()) paragraph(idle);

    if (spawn != design.spawns[index]) {
        postDesignChange(ui, [index, spawn](Design& changed) {
            if (index < changed.spawns.size()) changed.spawns[index] = spawn;
        });
    }
    doneButton("spawn/done", nextRow(kRowHeight + 6, 0).cutBottom(kRowHeight).cutRight(90));
}

void drawSpawnRow(const Ui& ui, size_t index) {
    const Spawn& spawn = ui.bench.design().spawns[index];
    const std::string id = cat("spawn", index);
    const Box whole = nextRow(kRowHeight, kSpawnGap);
    Box row = whole;
    const Box remove = row.cutRight(22);
    const Interaction state = interact(id, row);
    fillBox(whole, state.hovered ? ink::kHovered : ink::kControl, kRounding);
    if (state.clicked) openSpawnEditor(index);
    if (iconButton(id + "/remove", remove, Icon::Close, "Remove this spawn")) {
        postDesignChange(ui, [index](Design& design) {
            if (index < design.spawns.size())
                design.spawns.erase(design.spawns.begin() + static_cast<std::ptrdiff_t>(index));
        });
    }
    const std::string text = spawnText(spawn);
    const std::string idle = whySpawnIsIdle(ui.bench.settings(), spawn);
    tooltip(row, cat(text, ". ", idle, idle.empty() ? "" : " ", "Click to change it."));
    drawThingSign(spawn.kind, row.cutLeft(24).point(0.55F, 0.5F), 6);
    drawText(row, text, {idle.empty() ? ink::kText : ink::kFaint, Font::Small});
}

}  // namespace

void drawSpawnsPanel(const Ui& ui, Box& area) {
    const size_t count = ui.bench.design().spawns.size();
    const float wanted = 62 + real(count) * (kRowHeight + kSpawnGap);
    const Box box = area.cutBottom(std::min(wanted, std::floor(area.height() * 0.45F)));
    const Region region("spawns", box, ink::kPanel, {14, 0}, Region::kScrolling);
    fillBox(Box(box).cutTop(1), ink::kBorder);
    drawListOwner(ui, "spawns/owner", heading("Spawns"), DesignList::Spawns);
    for (size_t i = 0; i < count; ++i) drawSpawnRow(ui, i);

    Box row = nextRow(kRowHeight, kSpawnGap);
    if (ui.bench.anyPane(when::kFurnished)) {
        const Box reroll = row.cutRight(textWidth("Reroll contents") + 2);
        tooltip(reroll, "Other keys, items, enemies and spawns on the same layout (Shift+Space).");
        if (linkButton("spawns/random", reroll, "Reroll contents"))
            ui.edit([seed = randomSeed()](Document& document) {
                setParameter(document, parameterNamed("contents_seed"), seed);
            });
    }
    tooltip(row, "A spawn puts named enemies, items or props on the map, such as 1–2 skeletons by each key.");
    if (count < kMaxSpawns && linkButton("spawns/add", row, "+ Add spawn")) {
        postDesignChange(ui, [](Design& design) {
            design.spawns.push_back({EntityKind::Enemy, sampleNameOf(EntityKind::Enemy), {1, 2}});
        });
        openSpawnEditor(count);
    }

    const float bottom = std::min(std::max(box.max.y, 340.F), ui.viewer.windowSize.y - 8);
    if (!beginPopup(kSpawnPopup, {box.max.x + 8, bottom}, {0, 1}, 310)) return;
    drawSpawnEditor(ui, Gui::current().memory<OpenSpawn>().index);
    ImGui::EndPopup();
}

}  // namespace wrn
