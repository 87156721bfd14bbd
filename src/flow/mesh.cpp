#include "flow/mesh.hpp"

#include <algorithm>

#include "flow/planarity.hpp"

// Each face is filled with triangles, between its rooms, a ring with a vertex for each of its corners, and a
// hub. The ring of the largest face is fixed on the square's rim. Every other vertex then moves again and
// again to the centroid of its triangles, which evens out their areas.
namespace wrn {
namespace {

constexpr int kSmoothingRounds = 80;
/// Vertices have this many positions within a unit, so that rounding does not stop them early.
constexpr int kFineness = 16;

struct Mesh {
    std::vector<Point> vertices;
    std::vector<bool> fixed;
    std::vector<std::array<int, 3>> triangles{};

    int addVertex(Point at, bool isFixed) {
        vertices.push_back(at);
        fixed.push_back(isFixed);
        return static_cast<int>(vertices.size()) - 1;
    }
};

/// The point that lies `step` of `steps` clockwise round the square.
Point onRim(int side, int step, int steps) {
    const int walked = static_cast<int>(int64_t{4} * side * step / steps);
    const std::array<Point, 4> corners{{{0, 0}, {side, 0}, {side, side}, {0, side}}};
    return corners[walked / side] + kSteps[walked / side] * (walked % side);
}

Mesh meshOf(const Graph& graph, const std::vector<Face>& faces, int side, Random& random) {
    const Point middle{side / 2, side / 2};
    Mesh mesh{std::vector<Point>(graph.rooms, middle), std::vector<bool>(graph.rooms)};
    const auto outer = std::max_element(faces.begin(), faces.end(),
                                        [](const Face& a, const Face& b) { return a.size() < b.size(); });
    for (const Face& face : faces) {
        const int corners = static_cast<int>(face.size());
        const bool isOuter = &face == &*outer;
        const int turn = isOuter ? random.below(corners) : 0;
        const int hub = isOuter ? -1 : mesh.addVertex(middle, false);
        const int first = static_cast<int>(mesh.vertices.size());
        for (int i = 0; i < corners; ++i) {
            const int corner =
                mesh.addVertex(isOuter ? onRim(side, (i + turn) % corners, corners) : middle, isOuter);
            const int next = first + (i + 1) % corners;
            mesh.triangles.push_back({graph.tail(face[i]), graph.head(face[i]), corner});
            mesh.triangles.push_back({graph.head(face[i]), corner, next});
            if (!isOuter) mesh.triangles.push_back({corner, next, hub});
        }
    }
    return mesh;
}

void smooth(Mesh& mesh) {
    struct Pull {
        int64_t x = 0;
        int64_t y = 0;
        int64_t weight = 0;
    };
    std::vector<Pull> pulls;
    for (int round = 0; round < kSmoothingRounds; ++round) {
        pulls.assign(mesh.vertices.size(), {});
        for (const std::array<int, 3>& triangle : mesh.triangles) {
            const Point a = mesh.vertices[triangle[0]];
            const Point b = mesh.vertices[triangle[1]] - a;
            const Point c = mesh.vertices[triangle[2]] - a;
            const int64_t area = 1 + std::abs(int64_t{b.x} * c.y - int64_t{b.y} * c.x);
            const Point sum = a * 3 + b + c;
            for (const int vertex : triangle) {
                pulls[vertex].x += area * sum.x;
                pulls[vertex].y += area * sum.y;
                pulls[vertex].weight += 3 * area;
            }
        }
        for (size_t vertex = 0; vertex < pulls.size(); ++vertex) {
            const Pull pull = pulls[vertex];
            if (!mesh.fixed[vertex])
                mesh.vertices[vertex] = {static_cast<int>(pull.x / pull.weight),
                                         static_cast<int>(pull.y / pull.weight)};
        }
    }
}

}  // namespace

std::vector<Point> spreadAsMesh(const Graph& graph, int side, Random& random) {
    // The order of the links decides which embedding is found.
    Graph shuffled = graph;
    random.shuffle(shuffled.links);
    Mesh mesh = meshOf(shuffled, facesOf(embed(shuffled)), side * kFineness, random);
    smooth(mesh);
    mesh.vertices.resize(graph.rooms);
    for (Point& place : mesh.vertices) place = {place.x / kFineness, place.y / kFineness};
    return std::move(mesh.vertices);
}

}  // namespace wrn
