#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/entity.hpp"
#include "core/grid.hpp"

namespace wrn {

inline constexpr int kMaxShapeSide = 64;
inline constexpr size_t kMaxMarks = 64;  ///< Of one shape.

/// Orientations 0 to 3 are quarter turns clockwise. Those from 4 to 7 mirror left and right first.
inline constexpr int kOrientations = 8;

/// The thing that stands wherever a shape's rows have `symbol`.
struct Mark {
    std::string symbol;  ///< One character, in UTF-8.
    EntityKind kind = EntityKind::Prop;
    std::string name{};
    int level = 0;  ///< Of an enemy, or 0 for the level that its floor and its place give.

    bool operator==(const Mark&) const = default;
};

/// A room as the user draws it, which need not be sound. In `rows`, `#` or a space is wall, `.` is floor, `+`
/// is an entrance, and any other character is floor with a mark.
struct Drawing {
    std::string name;
    std::vector<std::string> rows;
    std::vector<Mark> marks{};
    bool turn = true;  ///< It may be placed in any orientation.

    bool operator==(const Drawing&) const = default;
};

/// Why a drawing cannot be a room.
struct DrawingFault {
    std::string message;         ///< Names the shape, the cause and the cure.
    std::vector<Point> tiles{};  ///< Those at fault, if the fault has a place.
};

std::optional<DrawingFault> findFault(const Drawing& drawing);

/// The characters of UTF-8 text, each as the bytes that it takes.
std::vector<std::string_view> charactersOf(std::string_view text);

/// A sound drawing, as tiles. It never changes, and copies are cheap.
class Shape {
public:
    struct Cell {
        bool floor = false;
        int8_t mark = -1;       ///< An index into the drawing's marks.
        int16_t entrance = -1;  ///< Neighbouring `+` share a number.
    };

    /// A straight run of an entrance along one side. An entrance that goes round a corner has two.
    struct Threshold {
        Point middle;  ///< Of two middle tiles, the first.
        int side = 0;  ///< An index into kSteps.
        int entrance = 0;
    };

    /// Throws the drawing's fault as BadInput.
    explicit Shape(Drawing drawing);

    const Drawing& drawing() const { return data_->drawing; }
    const std::string& name() const { return data_->drawing.name; }
    /// With none, a corridor may join at any floor on the rim.
    int entrances() const { return data_->entrances; }
    /// The islands of wall inside it.
    int pillars() const { return data_->pillars; }

    /// Its width and height.
    Point size(int orientation = 0) const;
    /// `at` counts from the top left corner of the shape as it lies in that orientation.
    Cell cell(Point at, int orientation = 0) const;
    /// The unmarked floor tile nearest the middle, and the first in reading order on a tie.
    Point center(int orientation = 0) const { return data_->centers[orientation]; }

    /// By side, and on each side in reading order.
    std::span<const Threshold> thresholds(int orientation) const { return data_->thresholds[orientation]; }

    bool operator==(const Shape& other) const { return data_ == other.data_ || drawing() == other.drawing(); }

private:
    std::vector<Threshold> findThresholds(int orientation) const;

    struct Data {
        Drawing drawing;
        Grid<Cell> cells{};
        int entrances = 0;
        int pillars = 0;
        std::array<Point, kOrientations> centers{};
        std::array<std::vector<Threshold>, kOrientations> thresholds{};
    };

    std::shared_ptr<const Data> data_;
};

}  // namespace wrn
