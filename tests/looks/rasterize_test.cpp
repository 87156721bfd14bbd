#include "looks/rasterize.hpp"

#include <numbers>

#include "core/random.hpp"
#include "support/catch.hpp"

namespace wrn::test {
namespace {

constexpr Color kBlackPaint = rgb(0x000000);
constexpr Color kWhitePaint = rgb(0xFFFFFF);

Image paintedOnBlack(const DisplayList& list, int side, Vec corner = {}) {
    Image image(side, side, kBlackPaint);
    rasterize(list, image, corner);
    return image;
}

/// In pixels.
double paintedArea(const Image& image) {
    double area = 0;
    for (const Color pixel : image.cells()) area += pixel.r / 255.0;
    return area;
}

Path randomTriangle(Random& random, int low, int high) {
    Path path{.closed = true};
    for (int corner = 0; corner < 3; ++corner)
        path.points.push_back(
            vecOf({random.between(10 * low, 10 * high), random.between(10 * low, 10 * high)}) * 0.1F);
    path.endContour();
    return path;
}

TEST_CASE("A fill covers as many pixels as its polygon has area", "[looks]") {
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        Path triangle = randomTriangle(random, 0, 40);
        triangle.fill = kWhitePaint;
        const Vec a = triangle.points[1] - triangle.points[0];
        const Vec b = triangle.points[2] - triangle.points[0];
        REQUIRE(std::abs(paintedArea(paintedOnBlack({triangle}, 40)) - std::abs(a.x * b.y - a.y * b.x) / 2) <
                0.3);
    }
}

TEST_CASE("A stroke covers its length by its width, and a round cap at each end", "[looks]") {
    for (const Vec end : {Vec{50, 10}, Vec{10, 50}, Vec{47.3F, 31.9F}}) {
        Path line{.pen = {kWhitePaint, 6}};
        line.addLine({10, 10}, end);
        const double expected = 6 * lengthOf(end - Vec{10, 10}) + 9 * std::numbers::pi;
        CHECK(std::abs(paintedArea(paintedOnBlack({line}, 60)) - expected) < 2);
    }
}

TEST_CASE("A translucent stroke is no darker where it crosses itself", "[looks]") {
    Path cross{.pen = {{255, 255, 255, 128}, 4}};
    cross.addLine({2, 10}, {18, 10});
    cross.addLine({10, 2}, {10, 18});
    const Image image = paintedOnBlack({cross}, 20);
    CHECK(image[{10, 10}] == rgb(0x808080));
    CHECK(image[{4, 10}] == rgb(0x808080));
}

TEST_CASE("Shapes that reach out of the image are drawn as they are in a larger one", "[looks]") {
    Random random(2);
    for (int trial = 0; trial < 100; ++trial) {
        Path triangle = randomTriangle(random, 0, 90);
        triangle.fill = kWhitePaint;
        triangle.pen = {rgb(0x800000), 3};
        const Image whole = paintedOnBlack({triangle}, 90);
        const Image part = paintedOnBlack({triangle}, 30, {30, 30});
        int mostOff = 0;
        forEachTile(part.bounds(), [&](Point pixel) {
            mostOff = std::max(mostOff, std::abs(part[pixel].r - whole[pixel + Point{30, 30}].r));
        });
        REQUIRE(mostOff <= 3);
    }
}

TEST_CASE("A clip confines what follows it until it ends, and a contour that runs the other way is a hole",
          "[looks]") {
    const Path ring{.points = {{2, 2}, {18, 2}, {18, 18}, {2, 18}, {6, 6}, {6, 14}, {14, 14}, {14, 6}},
                    .ends = {4, 8}};
    DisplayList list{BeginClip{ring}, Plate{{{0, 0}, {20, 20}}, kWhitePaint}, EndClip{}};
    CHECK(paintedArea(paintedOnBlack(list, 20)) == 16 * 16 - 8 * 8);
    list.emplace_back(Plate{{{0, 0}, {20, 20}}, kWhitePaint});
    CHECK(paintedArea(paintedOnBlack(list, 20)) == 20 * 20);
}

}  // namespace
}  // namespace wrn::test
