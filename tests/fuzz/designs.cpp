#include "fuzz/designs.hpp"

#include "core/text.hpp"
#include "serial/json.hpp"

namespace wrn::test {
namespace {

/// Writes a design by spending the bytes one at a time. When they run out, every choice is its first.
class DesignWriter {
public:
    explicit DesignWriter(std::string_view bytes) : bytes_(bytes) {}

    Json recipe() {
        Json json = layer();
        json["seed"] = number(0, 255);
        json["floor"] = number(1, 4);
        json["shapes"] = {{"a", shape()}, {"b", shape()}};
        if (oneIn(3)) json["bands"].push_back({{"from", number(1, 4)}, {"recipe", layer()}});
        for (const char* key : {"start_at", "goal_at"}) {
            if (oneIn(8)) json[key] = {number(0, 60), number(0, 40)};
        }
        // These choices come last, so that the inputs that are kept spell the designs that they always did.
        if (oneIn(3)) json.update(flowLayer());
        if (json.contains("bands") && oneIn(3)) json["bands"][0]["recipe"].update(flowLayer());
        return json;
    }

private:
    int number(int least, int most) {
        if (bytes_.empty()) return least;
        const int byte = static_cast<unsigned char>(bytes_[0]);
        bytes_.remove_prefix(1);
        return least + byte % (most - least + 1);
    }

    bool oneIn(int cases) { return number(1, cases) == cases; }

    template <class Words>
    std::string oneOf(const Words& words) {
        return std::string(words[number(0, static_cast<int>(words.size()) - 1)]);
    }

    std::string word(std::string_view choices) { return oneOf(split(choices, ' ')); }

    Json range(int least, int most) {
        const int low = number(least, most);
        return {low, number(low, most)};
    }

    Json list(int most, Json (DesignWriter::*entry)()) {
        Json entries = Json::array();
        for (int left = number(0, most); left > 0; --left) entries.push_back((this->*entry)());
        return entries;
    }

    /// What the base and a band may both set.
    Json layer() {
        Json json{{"generator", word("rooms rooms bsp caves board")},
                  {"corridor", oneIn(12) ? "elbow" : "routed"},
                  {"width", number(24, 80)},
                  {"height", number(16, 50)},
                  {"gap", number(1, 4)},
                  {"room_shape", word("rect mixed")},
                  {"loop_percent", number(0, 30)},
                  {"door_percent", number(0, 100)},
                  {"locks", number(0, 2)},
                  {"enemies", number(0, 6)},
                  {"items", number(0, 6)},
                  {"tidy", oneIn(2)},
                  {"align_stairs", oneIn(3)},
                  {"drawn_percent", number(0, 100)},
                  {"contents_seed", number(0, 3)}};
        for (const char* key : {"corridor_width", "side_corridor_width", "wall_thickness"}) {
            if (oneIn(4)) json[key] = number(1, 3);
        }
        if (oneIn(3)) json["drawn_shapes"] = Json::array({word("a b")});
        json["special_rooms"] = list(3, &DesignWriter::specialRoom);
        if (oneIn(2)) json["pins"] = list(2, &DesignWriter::pin);
        json["spawns"] = list(3, &DesignWriter::spawn);
        return json;
    }

    /// Each tile is painted in turn, unless that would make the drawing unsound.
    Json shape() {
        const int width = number(1, 7);
        Drawing drawing{"",
                        std::vector(number(1, 6), std::string(width, '.')),
                        {{"e", EntityKind::Enemy}, {"p", EntityKind::Prop}}};
        for (std::string& row : drawing.rows) {
            for (char& tile : row) {
                tile = "......##+ep"[number(0, 10)];
                if (findFault(drawing)) tile = '.';
            }
        }
        return {{"rows", drawing.rows},
                {"marks", {{"e", {{"kind", "enemy"}}}, {"p", {{"kind", "prop"}}}}},
                {"turn", oneIn(2)}};
    }

    Json room() {
        Json json{{"tag", word("t u v")}, {"place", oneOf(kRoomPlaceNames)}, {"random_contents", !oneIn(3)}};
        if (json["place"] == "dead_end") json["door"] = oneOf(kDoorKindNames);
        if (oneIn(2)) json["shape"] = word("a b");
        return json;
    }

    Json specialRoom() {
        Json json = room();
        if (oneIn(4)) json["count"] = range(0, 3);
        for (const char* key : {"width", "height"}) {
            if (oneIn(3)) json[key] = range(1, 12);
        }
        return json;
    }

    Json pin() {
        Json json = oneIn(3) ? Json{{"rock", true}} : room();
        json.update(
            {{"x", number(0, 40)}, {"y", number(0, 24)}, {"width", number(1, 10)}, {"height", number(1, 8)}});
        if (json.contains("shape")) json["orientation"] = number(0, kOrientations - 1);
        return json;
    }

    Json spawn() {
        Json json{{"kind", word("enemy item prop")},
                  {"count", range(0, 9)},
                  {"place", oneOf(kSpawnPlaceNames)},
                  {"tag", word("t u v")}};
        if (oneIn(4)) json["floors"] = range(1, 4);
        return json;
    }

    Json flowRoom(int index) {
        Json json{{"id", cat(index)}, {"random_contents", !oneIn(3)}};
        if (oneIn(4)) json["tag"] = word("t u v");
        if (oneIn(6)) json["count"] = range(1, 3);
        if (oneIn(6)) json["shape"] = word("a b");
        for (const char* key : {"width", "height"}) {
            if (oneIn(4)) json[key] = range(1, 12);
        }
        return json;
    }

    /// A tree, so that many of these can be played, and then a few more links.
    Json flowLayer() {
        const int count = number(1, 9);
        Json rooms = Json::array();
        Json links = Json::array();
        for (int index = 0; index < count; ++index) rooms.push_back(flowRoom(index));
        const auto link = [&](int to) {
            Json json{{"from", cat(number(0, to - 1))}, {"to", cat(to)}};
            if (oneIn(2)) std::swap(json["from"], json["to"]);
            if (oneIn(8)) {
                json[word("secret one_way")] = true;
            } else if (oneIn(8)) {
                json["lock"] = word("a b h");
                rooms[number(0, to - 1)]["key"] = json["lock"];
            }
            links.push_back(json);
        };
        for (int to = 1; to < count; ++to) link(to);
        for (int left = number(0, count - 1); left > 0 && oneIn(2); --left) link(number(1, count - 1));
        const Json flow{{"start", cat(number(0, count - 1) / 4)},
                        {"goal", cat(number(0, count - 1))},
                        {"rooms", rooms},
                        {"links", links}};
        return {{"generator", "flow"}, {"extra_rooms", number(0, 4)}, {"flow", flow}};
    }

    std::string_view bytes_;
};

}  // namespace

std::string designFrom(std::string_view bytes) {
    return DesignWriter(bytes).recipe().dump();
}

}  // namespace wrn::test
