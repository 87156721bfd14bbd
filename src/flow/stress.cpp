#include "flow/stress.hpp"

#include <algorithm>

#include "core/integer_math.hpp"

namespace wrn {
namespace {

constexpr int kStressRounds = 10;
constexpr int kWholeStep = 1024;  // A pair that moves by this is put at its ideal distance at once.

int idealDistanceOf(int links, Spacing spacing) {
    if (spacing == Spacing::Stretched) return links * kStressUnit;
    const int64_t root = integerRoot(int64_t{links} * kStressUnit * kStressUnit);
    return static_cast<int>(integerRoot(root * links * kStressUnit));
}

/// Within 7% of the Euclidean length.
int roughLength(Point vector) {
    const int across = std::abs(vector.x);
    const int down = std::abs(vector.y);
    return std::max(across, down) + 3 * std::min(across, down) / 8;
}

}  // namespace

StressLayout::StressLayout(const Graph& graph, Random& random) : rooms_(graph.rooms) {
    const Adjacency adjacency(graph);
    pairs_.reserve(static_cast<size_t>(rooms_) * (rooms_ - 1) / 2);
    std::vector<int> links;
    std::vector<int> queue;
    for (int source = 0; source < rooms_; ++source) {
        links.assign(rooms_, -1);
        links[source] = 0;
        queue.assign(1, source);
        for (size_t next = 0; next < queue.size(); ++next) {
            const int room = queue[next];
            if (room > source)
                pairs_.push_back({static_cast<uint16_t>(source), static_cast<uint16_t>(room),
                                  static_cast<uint16_t>(links[room])});
            for (const int dart : adjacency[room]) {
                if (links[graph.head(dart)] >= 0) continue;
                links[graph.head(dart)] = links[room] + 1;
                queue.push_back(graph.head(dart));
            }
        }
        diameter_ = std::max(diameter_, links[queue.back()]);
    }
    random.shuffle(pairs_);
}

// This minimizes stress by stochastic gradient descent, after Zheng, Pawar and Goodman. Each pair in
// turn moves toward its ideal distance, by a share that is the round's rate divided by its links squared.
std::vector<Point> StressLayout::arrange(Spacing spacing, Random& random) const {
    std::vector<int> ideal(diameter_ + 1);
    for (int links = 0; links <= diameter_; ++links) ideal[links] = idealDistanceOf(links, spacing);
    std::vector<Point> places(rooms_);
    const int extent = ideal.back() + 1;
    for (Point& place : places) {
        place.x = random.below(extent);
        place.y = random.below(extent);
    }
    std::vector<int> step(ideal.size());
    int64_t rate = int64_t{kWholeStep} * diameter_ * diameter_;
    for (int round = 0; round < kStressRounds; ++round) {
        for (int links = 1; links <= diameter_; ++links)
            step[links] = static_cast<int>(std::min<int64_t>(kWholeStep, rate / (int64_t{links} * links)));
        for (const Pair pair : pairs_) {
            Point apart = places[pair.a] - places[pair.b];
            if (apart == Point{}) apart.x = 1;
            const int distance = roughLength(apart);
            const int share = (distance - ideal[pair.links]) * step[pair.links] / distance;
            const Point move{apart.x * share / (2 * kWholeStep), apart.y * share / (2 * kWholeStep)};
            places[pair.a] = places[pair.a] - move;
            places[pair.b] = places[pair.b] + move;
        }
        // The rate falls faster while it is high, so that a long graph too ends with small steps.
        rate = rate > kWholeStep * 16 ? rate / 3 : rate / 2;
    }
    return places;
}

}  // namespace wrn
