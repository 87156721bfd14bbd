#include "app/state/diagram_layout.hpp"

#include <array>
#include <climits>
#include <limits>
#include <optional>
#include <set>
#include <tuple>

#include "analysis/flow_of_map.hpp"
#include "flow/arrange.hpp"

namespace wrn {
namespace {

/// Two rooms nearer than this both ways leave no space for the link between them.
constexpr Point kDiagramClearance{kDiagramRoom.x + 2, kDiagramRoom.y + 2};

/// The middle of the curve lies `bow` steps to one side of the straight line.
LinkCurve bowedCurve(Point from, Point to, int bow) {
    const Vec a = vecOf(from);
    const Vec b = vecOf(to);
    const float length = std::max(1.F, std::hypot(b.x - a.x, b.y - a.y));
    const float pull = 2 * static_cast<float>(bow) / length;
    return {a, {(a.x + b.x) / 2 - (b.y - a.y) * pull, (a.y + b.y) / 2 + (b.x - a.x) * pull}, b};
}

int roomsUnderCurve(const LinkCurve& curve, std::span<const Point> rooms) {
    constexpr int kSamples = 24;
    constexpr float kMargin = 0.4F;
    const Vec reach{kDiagramRoom.x / 2.F + kMargin, kDiagramRoom.y / 2.F + kMargin};
    std::array<Vec, kSamples> samples;
    for (int i = 0; i < kSamples; ++i) samples[i] = curve.at((static_cast<float>(i) + 0.5F) / kSamples);
    return static_cast<int>(std::ranges::count_if(rooms, [&](Point room) {
        const Vec middle = vecOf(room);
        return std::ranges::any_of(samples, [&](Vec sample) {
            return std::abs(sample.x - middle.x) < reach.x && std::abs(sample.y - middle.y) < reach.y;
        });
    }));
}

/// Rooms are wider than they are tall, so the lattice may fit a pane better with its rows as columns.
std::vector<Point> arrangedPlaces(const Flow& flow) {
    constexpr Point kUsualPane{3, 2};  // Its proportions.
    constexpr int kSmallestPane = 36;  // Steps. What is narrower than this fits any pane well enough.
    std::vector<Point> upright;
    std::vector<Point> transposed;
    for (const Point cell : arrangeDiagram(flow)) {
        upright.push_back({cell.x * kDiagramCell.x, cell.y * kDiagramCell.y});
        transposed.push_back({cell.y * kDiagramCell.x, cell.x * kDiagramCell.y});
    }
    const auto paneNeeded = [&](const std::vector<Point>& places) {
        const Rect bounds = boundsOfPlaces(places);
        return std::max(
            {bounds.width * kUsualPane.y, bounds.height * kUsualPane.x, kSmallestPane * kUsualPane.y});
    };
    return paneNeeded(transposed) < paneNeeded(upright) ? transposed : upright;
}

/// Beside the first placed room that this one is linked to, or else below all of them.
Point wantedPlace(const Flow& flow, int room, std::span<const std::optional<Point>> places, Rect bounds) {
    for (const FlowLink& link : flow.links) {
        if (link.from != room && link.to != room) continue;
        if (const std::optional<Point>& other = places[link.from == room ? link.to : link.from])
            return *other + Point{0, kDiagramCell.y};
    }
    return {bounds.center().x, bounds.bottom() + kDiagramRoom.y};
}

}  // namespace

std::vector<Point> placesOf(const Flow& flow, const RoomPlaces& saved) {
    std::vector<std::optional<Point>> known(flow.rooms.size());
    std::vector<Point> taken;
    for (size_t i = 0; i < flow.rooms.size(); ++i) {
        const auto found = saved.find(flow.rooms[i].id);
        if (found != saved.end()) known[i] = taken.emplace_back(found->second);
    }
    if (taken.empty()) return arrangedPlaces(flow);
    std::vector<Point> places;
    const Rect bounds = boundsOfPlaces(taken);
    for (size_t i = 0; i < flow.rooms.size(); ++i) {
        std::optional<Point>& place = known[i];
        if (!place) {
            place = freePlaceNear(wantedPlace(flow, static_cast<int>(i), known, bounds), taken);
            taken.push_back(*place);
        }
        places.push_back(*place);
    }
    return places;
}

RoomPlaces placesById(const Flow& flow, std::span<const Point> places) {
    RoomPlaces named;
    for (size_t i = 0; i < flow.rooms.size(); ++i) {
        named[flow.rooms[i].id] = {std::clamp(places[i].x, -kMaxDiagramPlace, kMaxDiagramPlace),
                                   std::clamp(places[i].y, -kMaxDiagramPlace, kMaxDiagramPlace)};
    }
    return named;
}

std::vector<Point> placesFromMap(const Dungeon& map) {
    // The median distance from a room to its nearest neighbour becomes one cell.
    std::vector<int> gaps;
    for (const Room& room : map.rooms) {
        int nearest = INT_MAX;
        for (const Room& other : map.rooms) {
            const Point way = other.center() - room.center();
            if (&other != &room) nearest = std::min(nearest, std::max({1, std::abs(way.x), std::abs(way.y)}));
        }
        gaps.push_back(nearest);
    }
    std::sort(gaps.begin(), gaps.end());
    std::vector<Point> places;
    for (const RoomId id : roomsKeptInFlow(map)) {
        const Room& room = map.rooms[id];
        const int gap = gaps[gaps.size() / 2];
        const Point wanted{room.center().x * kDiagramCell.x / gap, room.center().y * kDiagramCell.y / gap};
        places.push_back(freePlaceNear(wanted, places));
    }
    return places;
}

Point freePlaceNear(Point wanted, std::span<const Point> taken) {
    const auto isFree = [&](Point place) {
        return std::ranges::none_of(taken, [&](Point other) {
            return std::abs(other.x - place.x) < kDiagramClearance.x &&
                   std::abs(other.y - place.y) < kDiagramClearance.y;
        });
    };
    for (int distance = 0;; ++distance) {
        for (int across = 0; across <= distance; ++across) {
            const int down = distance - across;
            for (const Point way :
                 {Point{across, down}, {-across, down}, {across, -down}, {-across, -down}}) {
                if (isFree(wanted + way)) return wanted + way;
            }
        }
    }
}

Rect boundsOfPlaces(std::span<const Point> places) {
    const Point reach{kDiagramRoom.x / 2 + 1, kDiagramRoom.y / 2 + 1};
    Rect middles = Rect::of(places.empty() ? Point{} : places[0]);
    for (const Point place : places) middles = middles.joined(Rect::of(place));
    return {middles.x - reach.x, middles.y - reach.y, middles.width - 1 + 2 * reach.x,
            middles.height - 1 + 2 * reach.y};
}

Vec LinkCurve::at(float share) const {
    const float rest = 1 - share;
    return {rest * rest * from.x + 2 * rest * share * control.x + share * share * to.x,
            rest * rest * from.y + 2 * rest * share * control.y + share * share * to.y};
}

float LinkCurve::distanceTo(Vec point) const {
    constexpr int kPieces = 12;
    constexpr float kTiny = 1e-6F;
    float nearest = std::numeric_limits<float>::max();
    Vec start = from;
    for (int i = 1; i <= kPieces; ++i) {
        const Vec end = at(static_cast<float>(i) / kPieces);
        const Vec piece{end.x - start.x, end.y - start.y};
        const Vec way{point.x - start.x, point.y - start.y};
        const float along = std::clamp(
            (way.x * piece.x + way.y * piece.y) / (piece.x * piece.x + piece.y * piece.y + kTiny), 0.F, 1.F);
        nearest = std::min(nearest, std::hypot(way.x - along * piece.x, way.y - along * piece.y));
        start = end;
    }
    return nearest;
}

std::vector<LinkCurve> curvesOf(const Flow& flow, std::span<const Point> places) {
    constexpr std::array kBows{0, 2, -2, 4, -4, 5, -5, 7, -7};
    std::set<std::tuple<int, int, int>> used;  // The lower room, the higher one, and the bow between them.
    std::vector<LinkCurve> curves;
    std::vector<Point> nearby;
    for (const FlowLink& link : flow.links) {
        const int low = std::min(link.from, link.to);
        const int high = std::max(link.from, link.to);
        const Rect reach = Rect::spanning(places[low], places[high]).grown(kDiagramRoom.x - kBows.back());
        nearby.clear();
        for (int room = 0; room < static_cast<int>(places.size()); ++room) {
            if (room != low && room != high && reach.contains(places[room])) nearby.push_back(places[room]);
        }
        int best = 0;
        int fewest = INT_MAX;
        for (size_t i = 0; i < kBows.size() && fewest > 0; ++i) {
            if (used.contains({low, high, kBows[i]})) continue;
            const int hidden = roomsUnderCurve(bowedCurve(places[low], places[high], kBows[i]), nearby);
            if (hidden >= fewest) continue;
            fewest = hidden;
            best = kBows[i];
        }
        used.insert({low, high, best});
        curves.push_back(bowedCurve(places[link.from], places[link.to], link.from == low ? best : -best));
    }
    return curves;
}

}  // namespace wrn
