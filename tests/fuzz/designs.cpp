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

    std::string_view bytes_;
};

}  // namespace

std::string designFrom(std::string_view bytes) {
    return DesignWriter(bytes).recipe().dump();
}

}  // namespace wrn::test
