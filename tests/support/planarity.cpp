#include "support/planarity.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace wrn::oracle {
namespace {

using Edges = std::set<std::pair<int, int>>;  ///< The lower vertex first.
using Vertices = std::vector<int>;

/// A path over these edges from `from` to any other of `ends`, or empty.
Vertices pathAmong(const Edges& edges, int from, const std::set<int>& ends) {
    std::map<int, int> before{{from, from}};
    Vertices queue{from};
    for (size_t next = 0; next < queue.size();) {
        const int at = queue[next++];
        if (at != from && ends.contains(at)) {
            Vertices path{at};
            while (path.back() != from) path.push_back(before[path.back()]);
            return path;
        }
        for (const auto& [a, b] : edges) {
            const int other = a == at ? b : a;
            if ((a == at || b == at) && before.emplace(other, at).second) queue.push_back(other);
        }
    }
    return {};
}

/// Edges that are not drawn yet and hang together through vertices that are not drawn either.
struct Fragment {
    Edges edges;
    std::set<int> contacts;  ///< Its vertices that are drawn.
};

std::vector<Fragment> fragmentsOf(Edges left, const std::set<int>& drawn) {
    std::vector<Fragment> fragments;
    while (!left.empty()) {
        Fragment& fragment = fragments.emplace_back();
        std::set<int> inner;
        for (auto edge = left.begin(); edge != left.end();) {
            for (const int end : {edge->first, edge->second})
                (drawn.contains(end) ? fragment.contacts : inner).insert(end);
            fragment.edges.insert(left.extract(edge));
            edge = std::find_if(left.begin(), left.end(), [&](const auto& other) {
                return inner.contains(other.first) || inner.contains(other.second);
            });
        }
    }
    return fragments;
}

/// Cuts a face in two along a path between two of its vertices. It keeps one half, and returns the other.
Vertices splitFace(Vertices& face, const Vertices& path) {
    std::rotate(face.begin(), std::find(face.begin(), face.end(), path.front()), face.end());
    const auto far = std::find(face.begin(), face.end(), path.back());
    Vertices other(far, face.end());
    other.insert(other.end(), path.begin(), path.end() - 1);
    face.erase(far, face.end());
    face.insert(face.end(), path.rbegin(), path.rend() - 1);
    return other;
}

/// Draws a cycle, and then one path at a time, each of the fragment that fits the fewest faces.
bool canBeDrawn(Edges left) {
    Vertices path;
    while (path.empty()) {
        if (left.empty()) return true;
        const auto [a, b] = left.extract(left.begin()).value();  // An edge on no cycle can be left out.
        path = pathAmong(left, a, {b});
    }
    std::vector<Vertices> faces{path, path};
    for (std::set<int> drawn;;) {
        drawn.insert(path.begin(), path.end());
        for (size_t i = 1; i < path.size(); ++i) left.erase(std::minmax(path[i - 1], path[i]));
        std::vector<Vertices*> fewestFaces;
        for (const Fragment& fragment : fragmentsOf(left, drawn)) {
            if (fragment.contacts.size() < 2) {
                // It hangs by one vertex at most, so it fits anywhere if it can be drawn alone.
                if (!canBeDrawn(fragment.edges)) return false;
                for (const auto& edge : fragment.edges) left.erase(edge);
                continue;
            }
            std::vector<Vertices*> fitting;
            for (Vertices& face : faces) {
                const auto touched = std::count_if(
                    face.begin(), face.end(), [&](int vertex) { return fragment.contacts.contains(vertex); });
                if (touched == std::ssize(fragment.contacts)) fitting.push_back(&face);
            }
            if (fitting.empty()) return false;
            if (!fewestFaces.empty() && fitting.size() >= fewestFaces.size()) continue;
            fewestFaces = fitting;
            path = pathAmong(fragment.edges, *fragment.contacts.begin(), fragment.contacts);
        }
        if (fewestFaces.empty()) return true;
        faces.push_back(splitFace(*fewestFaces[0], path));
    }
}

}  // namespace

bool isPlanar(const std::vector<FlowLink>& links) {
    Edges edges;
    for (const FlowLink& link : links) edges.insert(std::minmax(link.from, link.to));
    return canBeDrawn(edges);
}

}  // namespace wrn::oracle
