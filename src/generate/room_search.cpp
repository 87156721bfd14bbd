#include "generate/room_search.hpp"

#include <climits>

#include "generate/fixtures.hpp"

namespace wrn {
namespace {

/// Caves have no room sizes of their own.
constexpr Interval kCaveRoomWidths{5, 8};
constexpr Interval kCaveRoomHeights{4, 6};

/// More candidates would drive the ends into the very corners on every seed.
constexpr int kFarDraws = 14;
/// Most of those beside another room overlap it.
constexpr int kNearDraws = 64;
constexpr int kAnyDraws = 64;
/// The last resort tries every place, or on a large map an even spread of about this many.
constexpr int kMaxSweptPlaces = 8192;

Interval sizesOf(const Recipe& settings, std::optional<Interval> asked, Interval usual, int space) {
    const Interval sizes = asked.value_or(usual);
    const int least = std::max(sizes.min, widestCorridor(settings));
    return {least, std::max(least, std::min(sizes.max, space))};
}

class RoomSearch {
public:
    RoomSearch(const Build& build, const Site& site, const RoomRequest& request)
        : settings_(build.recipe),
          design_(*settings_.design),
          site_(site),
          request_(request),
          random_(request.seed) {
        for (const std::string& name : request.special.shapes) shapes_.push_back(design_.findShape(name));
        if (request.wish.kind == Wish::Kind::NextTo) otherExits_ = exitsOf(request.wish.other);
        // The shape is drawn once, or the smaller ones would win more than their share.
        if (!shapes_.empty()) shape_ = shapes_[random_.below(static_cast<int>(shapes_.size()))];
    }

    std::optional<Room> run() {
        const Wish& wish = request_.wish;
        if (wish.stairs) tryRound(*wish.stairs);
        if (!best_ && wish.kind == Wish::Kind::NextTo) tryNextTo(wish.other);
        if (!best_ && wish.kind != Wish::Kind::Anywhere) tryAnywhere(kFarDraws);
        if (!best_) tryAnywhere(kAnyDraws);
        if (!best_) sweep();
        return best_;
    }

private:
    /// A room with its top left corner at 0,0.
    Room formOf(Point size, int shape, int orientation) const {
        Room room(Rect{0, 0, size.x, size.y});
        room.special = static_cast<int16_t>(request_.entry);
        room.role = request_.special.role;
        room.keepsOutline = true;
        if (shape >= 0) giveShape(room, design_, shape, orientation);
        return room;
    }

    int orientationsOf(int shape) const { return design_.shapes[shape].drawing().turn ? kOrientations : 1; }

    Room drawForm() {
        if (shape_ >= 0) return formOf({}, shape_, random_.below(orientationsOf(shape_)));
        const Interval widths = widthsOf(settings_, request_.special);
        const Interval heights = heightsOf(settings_, request_.special);
        const int width = random_.between(widths.min, widths.max);
        return formOf({width, random_.between(heights.min, heights.max)}, -1, 0);
    }

    /// The smallest rectangle, or every shape in every orientation.
    std::vector<Room> lastResorts() const {
        std::vector<Room> forms;
        for (const int shape : shapes_) {
            for (int orientation = 0; orientation < orientationsOf(shape); ++orientation)
                forms.push_back(formOf({}, shape, orientation));
        }
        const Point least{widthsOf(settings_, request_.special).min,
                          heightsOf(settings_, request_.special).min};
        if (forms.empty()) forms.push_back(formOf(least, -1, 0));
        return forms;
    }

    static Room movedTo(Room form, Point corner) {
        form.x = corner.x;
        form.y = corner.y;
        form.anchor = form.anchor + corner;
        return form;
    }

    Room drawWithin(const Room& form, Rect area) {
        const int x = area.x + random_.below(std::max(1, area.width - form.width + 1));
        return movedTo(form, {x, area.y + random_.below(std::max(1, area.height - form.height + 1))});
    }

    /// Where corridors leave a room: its porches, or else all of it.
    std::vector<Rect> exitsOf(const Room& room) const {
        std::vector<Rect> exits = porchesOf(settings_, room);
        if (exits.empty()) exits.push_back(room);
        return exits;
    }

    /// Lower is better.
    int costOf(const Room& room) const {
        const Wish& wish = request_.wish;
        switch (wish.kind) {
            case Wish::Kind::Anywhere: return 0;
            case Wish::Kind::Outward: return -squaredDistance(room.center(), insideOf(settings_).center());
            case Wish::Kind::FarFrom: return -squaredDistance(room.center(), wish.other.center());
            case Wish::Kind::NextTo: break;
        }
        int least = INT_MAX;
        for (const Rect mine : exitsOf(room)) {
            for (const Rect theirs : otherExits_)
                least = std::min(least, squaredDistance(mine.center(), theirs.center()));
        }
        return least;
    }

    template <class Cost>
    void offer(const Room& room, Cost cost) {
        const auto pin = std::find_if(request_.pins.begin(), request_.pins.end(), [&](const Room& other) {
            return other.bounds() == room.bounds() && other.shape == room.shape &&
                   other.orientation == room.orientation;
        });
        const bool pinned = pin != request_.pins.end();
        if (!pinned && !site_.isClear(room)) return;
        const int price = cost(room);
        if (price >= bestCost_ || (!pinned && !site_.admits(room))) return;
        best_ = pinned ? *pin : room;
        bestCost_ = price;
    }
    void offer(const Room& room) {
        offer(room, [this](const Room& candidate) { return costOf(candidate); });
    }

    /// The stairs are as near the room's centre as they can be.
    void tryRound(Point stairs) {
        const auto offCenter = [stairs](const Room& room) { return squaredDistance(room.anchor, stairs); };
        const Room drawn = drawForm();
        offer(movedTo(drawn, stairs - drawn.anchor), offCenter);
        if (best_) return;
        std::vector<Room> forms = lastResorts();
        forms.insert(forms.begin(), drawn);
        for (const Room& form : forms) {
            forEachTile(form, [&](Point tile) {
                if (isBareFloor(design_, form, tile)) offer(movedTo(form, stairs - tile), offCenter);
            });
        }
    }

    void tryNextTo(const Room& other) {
        for (int draw = 0; draw < kNearDraws; ++draw) {
            const Room form = drawForm();
            const int lane =
                std::max(settings_.gap * int{generatorOf(settings_).traits.hasRooms}, laneWidth(settings_));
            const Point reach{form.width + lane + 2, form.height + lane + 2};
            const Rect near{other.x - reach.x, other.y - reach.y, other.width + 2 * reach.x,
                            other.height + 2 * reach.y};
            offer(drawWithin(form, near.clipped(insideOf(settings_))));
        }
    }

    void tryAnywhere(int draws) {
        const bool firstWillDo = request_.wish.kind == Wish::Kind::Anywhere;
        for (int draw = 0; draw < draws && !(firstWillDo && best_); ++draw)
            offer(drawWithin(drawForm(), insideOf(settings_)));
    }

    void sweep() {
        const Rect inside = insideOf(settings_);
        int step = 1;
        while (inside.area() / (step * step) > kMaxSweptPlaces) ++step;
        for (const Room& form : lastResorts()) {
            for (int y = inside.y; y + form.height <= inside.bottom() + 1; y += step) {
                for (int x = inside.x; x + form.width <= inside.right() + 1; x += step)
                    offer(movedTo(form, {x, y}));
            }
            if (best_) return;
        }
    }

    const Recipe& settings_;
    const Design& design_;
    const Site& site_;
    const RoomRequest& request_;
    Random random_;
    std::vector<int> shapes_;
    int shape_ = -1;
    std::vector<Rect> otherExits_;  ///< Of the room that this one should be next to.
    std::optional<Room> best_;
    int bestCost_ = INT_MAX;
};

}  // namespace

std::optional<Room> findRoom(const Build& build, const Site& site, const RoomRequest& request) {
    build.cancel.check();
    return RoomSearch(build, site, request).run();
}

Interval widthsOf(const Recipe& settings, const SpecialRoom& special) {
    const Interval ordinary{settings.roomWidthMin, settings.roomWidthMax};
    return sizesOf(settings, special.width,
                   generatorOf(settings).traits.hasRooms ? ordinary : kCaveRoomWidths, settings.width - 2);
}

Interval heightsOf(const Recipe& settings, const SpecialRoom& special) {
    const Interval ordinary{settings.roomHeightMin, settings.roomHeightMax};
    return sizesOf(settings, special.height,
                   generatorOf(settings).traits.hasRooms ? ordinary : kCaveRoomHeights, settings.height - 2);
}

}  // namespace wrn
